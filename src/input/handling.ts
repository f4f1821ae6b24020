/** How a player's held keys turn into moves. Times are in milliseconds. */
export interface Handling {
  /** Delayed auto shift: how long a direction is held before it repeats. */
  das: number;
  /** Auto repeat rate: the time between repeats. At 0 the piece goes to the wall at once. */
  arr: number;
  /** How long a held direction waits after a spawn or a rotation. */
  dasCut: number;
  /** Whether a direction that takes over again, when the other is released, waits for DAS anew. */
  dasCancel: boolean;
  /** A multiple of gravity. */
  softDrop: number | 'instant';
  /** Whether a soft drop goes before a slide when both are due. */
  softDropFirst: boolean;
  /** Whether a turn key that is down applies to every new piece, and not only to the first. */
  turnAtSpawn: boolean;
  /** The same for the hold key. */
  holdAtSpawn: boolean;
  /** Whether hard drops that were meant for the previous piece are ignored. */
  dropGuard: boolean;
}

export const DEFAULT_HANDLING: Handling = {
  das: 167,
  arr: 33,
  dasCut: 0,
  dasCancel: false,
  softDrop: 20,
  softDropFirst: false,
  turnAtSpawn: false,
  holdAtSpawn: false,
  dropGuard: true,
};
