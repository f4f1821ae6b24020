export interface Timed {
  /** Seconds. A negative age delays its start. */
  age: number;
  life: number;
}

/** Effects that each live for a time. When there are too many, the oldest makes way. */
export class TimedList<T extends Timed> {
  items: T[] = [];

  constructor(private readonly capacity: number) {}

  add(item: T): void {
    if (this.items.push(item) > this.capacity) this.items.shift();
  }

  step(seconds: number): void {
    for (const item of this.items) item.age += seconds;
    if (this.items.length > 0) this.items = this.items.filter(({ age, life }) => age < life);
  }

  clear(): void {
    this.items = [];
  }
}
