import type { SharedUniforms } from '../uniforms.ts';
import type { Kit } from './kit/kit.ts';
import type { WorldModule } from './world.ts';
import type { BuiltWorld } from './world-switcher.ts';

const MODULES = import.meta.glob<WorldModule>('./*/index.ts');

type Builder = (shared: SharedUniforms, detail: number) => BuiltWorld;

/** Fetches the worlds' code on demand. Nothing ever waits for it. */
export class WorldLoader {
  private readonly builders = new Map<string, Builder>();
  private readonly fetching = new Map<string, Promise<void>>();

  constructor(private readonly onLoaded: () => void) {}

  /** Resolves when the world is here or has failed to come. After a failure, the next call tries again. */
  load(id: string): Promise<void> {
    const fetching = this.fetching.get(id) ?? this.fetch(id);
    this.fetching.set(id, fetching);
    return fetching;
  }

  builderOf(id: string): Builder | undefined {
    return this.builders.get(id);
  }

  private async fetch(id: string): Promise<void> {
    try {
      const [module, kits] = await Promise.all([MODULES[`./${id}/index.ts`](), import('./kit/kit.ts')]);
      this.builders.set(id, (shared, detail) => {
        const kit: Kit = new kits.Kit(shared, detail);
        const world = module.build(kit);
        kit.fixPlaces();
        return { kit, world };
      });
      this.onLoaded();
    } catch (error) {
      console.warn(`The world "${id}" could not be loaded, so only its sky is shown.`, error);
      // `load` stores this promise only after a failure that came at once.
      queueMicrotask(() => this.fetching.delete(id));
    }
  }
}
