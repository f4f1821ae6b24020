/** Nobody sees a new piece and drops it this fast: even top players leave 140 ms between drops. */
const LATE_DROP_MS = 120;
/** A worn switch closes again within this time of closing or opening. */
export const BOUNCE_MS = 30;

/**
 * Recognizes a hard drop that was meant for the previous piece: one that comes just after that piece
 * locked by itself, or the second contact of a switch that bounces.
 */
export class DropGuard {
  private lockedAt = -Infinity;
  private pressedAt = -Infinity;
  /** When the switch last truly closed or opened. */
  private lastEdgeAt = -Infinity;
  private bounced = false;

  /** A piece has locked without a hard drop, at this game time. */
  noteTimedLock(time: number): void {
    this.lockedAt = time;
  }

  /** Stamps are the device's own times. Game time would squeeze together presses that waited out a slow frame. */
  noteRelease(stamp: number): void {
    // Bounces do not prolong the wait, so that a turbo button still drops piece after piece.
    if (!this.bounced || stamp - this.pressedAt > BOUNCE_MS) this.lastEdgeAt = stamp;
  }

  /** A hard drop that follows another key is deliberate, so it is never taken for a bounce. */
  noteOtherPress(): void {
    this.lastEdgeAt = -Infinity;
  }

  /** Notes a press of hard drop, and says whether it is an accident. */
  isAccident(time: number, stamp: number): boolean {
    // Two presses with the very same stamp were sent by a program, since a contact takes time to reopen.
    this.bounced = stamp > this.pressedAt && stamp - this.lastEdgeAt <= BOUNCE_MS;
    this.pressedAt = stamp;
    if (!this.bounced) this.lastEdgeAt = stamp;
    return this.bounced || time - this.lockedAt <= LATE_DROP_MS;
  }
}
