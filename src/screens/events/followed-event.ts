import { batch, signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { EventError, EventView } from '../../net/events/index.ts';
import { Labels } from './labels.ts';

export interface ViewSource<View> {
  follow(onView: (view: View) => void, onError: (error: EventError) => void): () => void;
}

/** An event as a page last heard of it. It keeps the last view for as long as the server is away. */
export class FollowedEvent<View extends EventView = EventView> {
  /** A new one comes only when the event has changed. */
  readonly labels = signal<Labels<View> | null>(null);
  /** The date that the view's deadlines are measured against. */
  readonly now = signal(0);
  readonly error = signal<EventError | null>(null);

  constructor(private readonly source: ViewSource<View>) {}

  /** Returns the function that stops it. */
  start(): () => void {
    return this.source.follow(
      (view) =>
        batch(() => {
          if (view.revision !== this.labels.peek()?.view.revision) this.labels.value = new Labels(view);
          this.now.value = view.now;
          this.error.value = null;
        }),
      (error) => {
        if (error.fault !== this.error.peek()?.fault) this.error.value = error;
      },
    );
  }
}

export function useFollowedEvent<View extends EventView>(source: ViewSource<View>): FollowedEvent<View> {
  const [event] = useState(() => new FollowedEvent(source));
  useEffect(() => event.start(), [event]);
  return event;
}
