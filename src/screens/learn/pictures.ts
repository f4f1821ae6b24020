import { type DrillName, OPENERS, type OpenerName } from '../../coach/drills/index.ts';
import { drawingOf } from '../../coach/exercises/index.ts';
import { clearsLines, masksAfter } from '../../coach/exercises/route.ts';
import type { Lesson } from '../../coach/lessons/index.ts';
import { createWell } from '../../game/index.ts';

/** The lesson's first position, with its solution up to the first clear. */
export function lessonPicture({ steps: [{ exercise }] }: Lesson): string {
  const { position, solution = [] } = exercise;
  let { masks } = createWell(position.board);
  const firstClear = solution.findIndex((piece) => {
    const clears = clearsLines(masks, piece);
    masks = masksAfter(masks, piece);
    return clears;
  });
  return drawingOf(position.board, firstClear < 0 ? solution : solution.slice(0, firstClear + 1));
}

export function openerPicture(name: OpenerName): string {
  return OPENERS[name].stages[0].drawing;
}

export const CARD_PICTURES: Record<DrillName | 'fumen' | 'puzzle' | 'deck', string> = {
  finesse: 'oo........ oo........ .......... J....ZZ..L JJJIIIIZZL',
  spins: '.....oo... G....oo..G GGGtttGGGG GGGGtGGGGG',
  perfects: 'GGGiiiiGGG GGGtttGGGG GGGjtGGGGG GGGjjjGGGG',
  fourWide: 'JJJ....LLL OOJ....LOO OOS.tttZOO ISS..tZZTI ISL...ZTTI ILLJJJ.STI',
  timed: '....ttt... .....t.... GGG.GGGGGG GGG.GGGGGG GGGGGGG.GG .GGGGGGGGG',
  returned: '.........i LLLOOSSJJi LZZOOSSJJi TTZZIIIIJi GGGG.GGGGG GGGG.GGGGG',
  fumen: '..z....... .zz...ll.. Gz.ooGGl.. GG.ooGGlGG',
  puzzle: '...ooo.... ..o...o... .....o.... ....o..... .......... ....o.....',
  deck: '..z...z... ...z.z.... ....z..... ...z.z.... ..z...z... GGGG.GGGGG',
};
