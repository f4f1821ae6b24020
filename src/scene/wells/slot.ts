import type { Game } from '../../game/index.ts';
import type { Rect } from '../look.ts';
import type { Stand } from './stand.ts';

/** Where and how one game is shown. */
export interface WellSlot {
  /** Its seat, which is what an attack's `from` names. */
  id: number;
  /** `game` is read every frame, so it may be replaced. */
  source: { readonly game: Game };
  /** The 10 × 20 visible cells exactly, at the cubes' front faces. */
  well: Rect;
  /** It stands here in the world, on a terrace. `well` then only says where its panel is before it is moved. */
  stand?: Stand;
  /** Radians by which it turns to the right, about the middle of its rect. */
  turn?: number;
  hold?: Rect;
  next?: Rect;
  /** Drawn as flat tiles, at almost no cost. */
  small?: boolean;
  /** Its rim's colour, in place of the theme's. */
  color?: number;
  /** A translucent ghost racer. */
  faded?: boolean;
  /** The world answers its events, and they shake the well. */
  lead?: boolean;
  /**
   * Told whenever the well is not seen in its rect, with the CSS transform that keeps an element of that
   * rect on it. The transform's origin is the top left corner, and it is empty once the well is back.
   */
  onMoved?(transform: string): void;
}
