import type { MemberInfo } from '../../net/index.ts';
import { turnInward } from '../../play/spectating/cues.ts';
import { type Box, layOut, type Rect } from '../../play/wells/layout.ts';
import type { WatchOptions } from './watch-options.ts';

/** Up to so many wells are all shown large. */
const MAX_EQUALS = 4;

/** How many of a round's wells are large, and how many are shown at all. */
export function framingOf(
  { layout, featured }: Pick<WatchOptions, 'layout' | 'featured'>,
  wells: number,
): { leads: number; shown: number } {
  if (layout === 'single') return { leads: 1, shown: 1 };
  if (layout === 'arena') return { leads: 1, shown: wells };
  if (layout === 'duel') return { leads: 2, shown: 2 };
  if (layout !== 'featured' && wells <= MAX_EQUALS) return { leads: wells, shown: wells };
  return { leads: layout === 'grid' ? 0 : Math.min(featured, wells), shown: wells };
}

/** How much of the screen the large wells get. A crowd keeps the room that its names need. */
function featuredShare(count: number, leads: number, upright: boolean): number {
  if (leads > 2 && count <= 16) return upright ? 0.68 : 0.8;
  if (upright) return 0.5;
  if (leads === 1) return 0.45;
  return count > 60 ? 0.51 : count > 30 ? 0.6 : 0.68;
}

/** The large wells, with the rest beside them, or below them on an upright screen. */
export function layOutBroadcast(area: Rect, count: number, leads: number, previews: number): Box[] {
  const { x, y, width, height } = area;
  const upright = width < height;
  if (count === 2 && leads === 2 && !upright) {
    // Apart, so that one player's queue is not taken for the other's.
    const halves = [x, x + width / 2].map((left) => ({ ...area, x: left, width: width / 2 }));
    return halves.flatMap((half) => layOut(half, 1, 1, previews));
  }
  if (leads === 0 || leads === count) return layOut(area, count, leads, previews);
  const share = featuredShare(count, leads, upright);
  const stage = upright ? { ...area, height: height * share } : { ...area, width: width * share };
  const rest = upright
    ? { x, y: y + stage.height, width, height: height - stage.height }
    : { x: x + stage.width, y, width: width - stage.width, height };
  return [...layOut(stage, leads, leads, previews), ...layOut(rest, count - leads, 0, previews)];
}

/** A turned well's outer wing stands nearer to the camera, which draws it further out by up to this share of the width. */
const TURN_MARGIN = 0.03;

/** The same with the large wells turned toward each other, and room for their wings at the screen's edges. */
export function layOutTurned(area: Rect, count: number, leads: number, previews: number): Box[] {
  const margin = leads > 0 ? area.width * TURN_MARGIN : 0;
  const inner = { ...area, x: area.x + margin, width: area.width - 2 * margin };
  return turnInward(layOutBroadcast(inner, count, leads, previews), inner);
}

/** The seat of the player whom a pin names, by number or else by name. -1 if nobody's. */
export function seatOfPin(pin: string, players: readonly MemberInfo[]): number {
  const numbered = players.findIndex(({ number }) => String(number) === pin);
  return numbered >= 0 ? numbered : players.findIndex(({ name }) => name.toLowerCase() === pin.toLowerCase());
}
