import type { ChatLine, RoomSettings } from '../../net/index.ts';
import type { ServerEnv } from '../env.ts';
import type { Member, Roster } from './roster.ts';
import type { SeriesRunner } from './series-runner.ts';
import type { SpectatorFeed } from './spectator-feed.ts';

/** How a member goes. One who is `banned` cannot come back. */
export type Departure = 'left' | 'removed' | 'banned';

/** The parts of a room that requests act on. */
export interface RoomControls {
  readonly env: ServerEnv;
  readonly roster: Roster;
  readonly series: SeriesRunner;
  readonly feed: SpectatorFeed;
  settings: RoomSettings;
  swapped: boolean;
  openFeed(): SpectatorFeed;
  rename(member: Member, name: string): void;
  removeMember(member: Member, how: Departure): void;
  say(line: ChatLine): void;
  changed(): void;
}
