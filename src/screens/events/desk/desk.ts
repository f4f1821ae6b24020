import { signal } from '@preact/signals';
import type { DeskAction, DeskClient, DeskView, EventSettings } from '../../../net/events/index.ts';
import { DOUBLE_PRESS_MS } from '../../../ui/double-click.ts';
import { warn } from '../../../ui/notices.tsx';
import { faultText } from '../fault-text.ts';
import { FollowedEvent } from '../followed-event.ts';
import type { Labels } from '../labels.ts';

export interface DeskProps {
  desk: Desk;
  labels: Labels<DeskView>;
}

/** The organiser's live view of an event. Its requests reach the server in the order in which they were made. */
export class Desk {
  readonly event: FollowedEvent<DeskView>;
  /** Settings that are on their way. The form shows them, so that quick presses of a stepper add up. */
  readonly unsentSettings = signal<Partial<EventSettings>>({});
  private last: Promise<unknown> = Promise.resolve();
  private ignoresPressesUntil = 0;

  constructor(readonly client: DeskClient) {
    this.event = new FollowedEvent(client);
  }

  /** Gives the new view, or null after telling the organiser why not. A function is given the view as it is when its turn comes. */
  act(action: DeskAction | ((view: DeskView) => DeskAction)): Promise<DeskView | null> {
    const { client } = this;
    const done = this.last
      .then(async () =>
        client.act(typeof action === 'function' ? action(client.view ?? (await client.refresh())) : action),
      )
      .catch((error) => {
        warn(faultText(error));
        return null;
      });
    this.last = done;
    return done;
  }

  /** Like `act`, for a button whose second press would repeat or reverse the first. Such a press gives null. */
  async press(action: DeskAction): Promise<DeskView | null> {
    const now = performance.now();
    if (now < this.ignoresPressesUntil) return null;
    this.ignoresPressesUntil = Number.POSITIVE_INFINITY;
    try {
      return await this.act(action);
    } finally {
      this.ignoresPressesUntil = now + DOUBLE_PRESS_MS;
    }
  }

  async changeSettings(settings: Partial<EventSettings>): Promise<void> {
    const unsent = { ...this.unsentSettings.peek(), ...settings };
    this.unsentSettings.value = unsent;
    await this.act({ type: 'settings', settings });
    if (this.unsentSettings.peek() === unsent) this.unsentSettings.value = {};
  }

  /** Gives an entrant the seed that `seedFor` makes of their present one, both counted from 0. */
  reseed(entrant: number, seedFor: (seed: number) => number): Promise<DeskView | null> {
    return this.act(({ entrants }) => {
      const ids = entrants.map(({ id }) => id);
      const seed = Math.max(0, seedFor(ids.indexOf(entrant)));
      return { type: 'seed', order: ids.filter((id) => id !== entrant).toSpliced(seed, 0, entrant) };
    });
  }
}
