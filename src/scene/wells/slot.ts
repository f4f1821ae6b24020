import type { Game } from '../../game/index.ts';
import type { Rect } from '../look.ts';

/** Where and how one game is shown. */
export interface WellSlot {
  /** Its seat, which is what an attack's `from` names. */
  id: number;
  /** `game` is read every frame, so it may be replaced. */
  source: { readonly game: Game };
  /** The 10 × 20 visible cells exactly, at the cubes' front faces. */
  well: Rect;
  hold?: Rect;
  next?: Rect;
  /** Drawn as flat tiles, at almost no cost. */
  small?: boolean;
  /** A translucent ghost racer. */
  faded?: boolean;
  /** Its events move the backdrop and shake the well. */
  lead?: boolean;
}
