/** A fixed set of reused things that each live for a time. The living ones come first in `items`. */
export class Pool<T extends { age: number; life: number }> {
  readonly items: T[];
  count = 0;

  constructor(capacity: number, make: () => T) {
    this.items = Array.from({ length: capacity }, make);
  }

  /** A thing to fill in. When all are in use, one of them makes way. */
  take(life: number): T {
    const full = this.count === this.items.length;
    const item = this.items[full ? Math.floor(Math.random() * this.count) : this.count++];
    item.age = 0;
    item.life = life;
    return item;
  }

  step(seconds: number): void {
    const { items } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      const item = items[i];
      item.age += seconds;
      if (item.age < item.life) continue;
      items[i] = items[--this.count];
      items[this.count] = item;
    }
  }

  clear(): void {
    this.count = 0;
  }
}

/** Things that keep their place in a view whose camera climbs. */
export class ScrollingPool<T extends { age: number; life: number; y: number }> extends Pool<T> {
  scroll(pixels: number): void {
    for (let i = 0; i < this.count; i++) this.items[i].y += pixels;
  }
}
