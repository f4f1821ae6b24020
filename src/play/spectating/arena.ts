import { ARENA_CLOSE, ARENA_WIDE, arenaStands } from '../../scene/index.ts';
import type { CameraCue } from '../../shell/activity.ts';
import type { Layout, Presenter, WellBinding } from '../presenter.ts';
import type { Box } from '../wells/layout.ts';

/** The arena closes in each time that the players left would fit the next of these. */
const SIZES = [72, 56, 40, 30, 20, 12, 6, 4, 3, 2];
/** A fallen well keeps its place for at least this long, so that it is seen to fall. */
const FALL_MS = 1800;
const WIDE_MS = 5000;
/** After so long among single wells, the camera shows the whole arena again. */
const CLOSE_MS = 14_000;
const FLIGHT_SECONDS = 1.7;
/** With this many wells or fewer, all are drawn in full. */
const MAX_ALL_LARGE = 6;
/** A panel is laid out with cells of this many pixels, and then scaled to its well. */
const PANEL_CELL = 14;

/** A round in an amphitheatre: who still has a place in it, and whether the camera shows all or one of them. */
export class Arena {
  cue: CameraCue = { shot: ARENA_WIDE, seconds: FLIGHT_SECONDS };
  private placed: WellBinding[];
  private featured = -1;
  private closesInAt: number | null = null;
  private shotSince: number;

  constructor(
    readonly seats: readonly WellBinding[],
    now: number,
  ) {
    this.placed = [...seats];
    this.shotSince = now;
    // Someone who starts to watch late sees the arena as it has closed in by then.
    if (this.hasRoomToSpare()) this.closeIn();
  }

  /** Follows the director's choice of a seat. `playing` is false in the countdown. True if the wells need showing again. */
  update(featured: number, now: number, playing: boolean): boolean {
    const cut = featured !== this.featured;
    this.featured = featured;
    this.closesInAt = this.hasRoomToSpare() ? (this.closesInAt ?? now + FALL_MS) : null;
    const closing = this.closesInAt !== null && now >= this.closesInAt;
    if (closing) this.closeIn();

    const wide = this.cue.shot === ARENA_WIDE;
    const shown = now - this.shotSince;
    const hasCloseUp = playing && this.placed.length > 2 && this.placed.some(({ id }) => id === featured);
    if (wide ? hasCloseUp && shown >= WIDE_MS : closing || !hasCloseUp || shown >= CLOSE_MS) {
      this.cue = { shot: wide ? ARENA_CLOSE : ARENA_WIDE, seconds: FLIGHT_SECONDS };
      this.shotSince = now;
    } else if (cut && !wide) {
      this.cue = { shot: ARENA_CLOSE, seconds: FLIGHT_SECONDS };
    }
    return cut || closing;
  }

  showOn(presenter: Presenter): void {
    const { placed, featured } = this;
    for (const seat of this.seats)
      seat.near = seat.id === featured || (placed.length === 2 && placed.includes(seat));
    const layout: Layout = () =>
      arenaStands(placed.length).map((stand, n): Box => {
        const size = placed[n].near || placed.length <= MAX_ALL_LARGE ? 'compact' : 'small';
        const well = { x: 0, y: 0, width: PANEL_CELL * 10, height: PANEL_CELL * 20 };
        return { size, cell: PANEL_CELL, well, stand };
      });
    presenter.show(placed, 1, layout);
  }

  private get standing(): WellBinding[] {
    return this.placed.filter(({ source }) => !source.game.end);
  }

  /** The last two keep their places to the end, so that the winner is seen beside the loser. */
  private hasRoomToSpare(): boolean {
    const standing = this.standing.length;
    return standing >= 2 && SIZES.some((size) => standing <= size && size < this.placed.length);
  }

  private closeIn(): void {
    this.placed = this.standing;
    this.closesInAt = null;
  }
}
