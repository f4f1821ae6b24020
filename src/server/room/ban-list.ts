import type { NamedPlayer } from '../database/bars.ts';

/** Past this many, a room forgets its oldest ban. */
const MAX_BANS = 200;

/** A player is known by their id. A client that gives no secret is known only by its name. */
export function banKeyOf({ player, name }: NamedPlayer): string {
  return player ?? `name:${name}`;
}

/** Those whom the host has removed for as long as the room is open. */
export class BanList {
  keys: string[] = [];

  add(who: NamedPlayer): void {
    this.keys = [...this.keys.slice(1 - MAX_BANS), banKeyOf(who)];
  }

  has(who: NamedPlayer): boolean {
    return this.keys.includes(banKeyOf(who));
  }
}
