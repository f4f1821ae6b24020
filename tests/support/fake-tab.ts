import { vi } from 'vitest';

export function newStorage() {
  const items = new Map();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** Gives the test a tab's empty sessionStorage. */
export const stubTabStorage = () => vi.stubGlobal('sessionStorage', newStorage());

/** A tab's address, history and storage. A move takes effect at `arrive`, since a browser's moves are not instant. */
export class FakeTab {
  readonly entries;
  index = 0;
  private readonly moves = [];
  private onHashChange;

  constructor(hash) {
    this.entries = [{ hash, state: null }];
    const current = () => this.entries[this.index];
    const follow = (address) => this.follow(address);
    stubTabStorage().stubGlobal('localStorage', newStorage());
    vi.stubGlobal('addEventListener', (type, listener) => {
      if (type === 'hashchange') this.onHashChange = listener;
    });
    vi.stubGlobal('location', {
      get hash() {
        return current().hash;
      },
      set hash(address) {
        follow(address);
      },
    });
    vi.stubGlobal('history', {
      get state() {
        return current().state;
      },
      replaceState: (state, _, address = current().hash) =>
        Object.assign(current(), { state, hash: address }),
      pushState: (state, _, address) => this.push(address, state),
      back: () => this.go(-1),
    });
  }

  follow(hash) {
    this.moves.push(() => this.push(hash, null));
    return this;
  }

  go(by) {
    this.moves.push(() => {
      this.index += by;
    });
    return this;
  }

  arrive() {
    for (const move of this.moves.splice(0)) {
      const oldURL = location.hash;
      move();
      this.onHashChange({ oldURL });
    }
  }

  /** Loads the page anew, and gives its router. */
  load() {
    vi.resetModules();
    return import('../../src/shell/router.ts');
  }

  private push(hash, state) {
    this.entries.splice(++this.index, Infinity, { hash, state });
  }
}
