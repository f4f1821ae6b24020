import type { Forbidden } from '../exercises/exercise.ts';
import { marked, open, puzzle } from './step.ts';

const FEWEST_KEYS: { forbids: Forbidden[] } = { forbids: ['finesse'] };
const DIG = { kind: 'dig' } as const;

// biome-ignore format: drawings
export const DIGGING = {
  garbage: {
    garbageOne: puzzle(`
      .111......
      GG1GGGGGGG`, DIG),
    garbageTwo: puzzle(`
      ......11..
      GGGGGGG1GG
      GGGGGGG1GG`, DIG),
  },
  uncover: {
    uncoverRow: puzzle([
      'JJJJ1111LL GG.GGGGGGG',
      '.222...... GG2GGGGGGG',
    ], DIG),
    uncoverNext: puzzle([
      '.....111.. GGGGGGG1GG GGG.GGGGGG',
      '..22...... ...2.JJJ.. GGG2GGGGGG',
    ], DIG),
  },
  downstack: {
    downstackFree: open('GGGGGGG.GG GG.GGGGGGG GGGGG.GGGG .GGGGGGGGG', DIG, { maxPieces: 25, queue: 'TLJISZO' }),
  },
};

// biome-ignore format: drawings
export const FINESSE = {
  walls: {
    wallsBoth: marked(`
      11......22
      11......22`, FEWEST_KEYS),
    wallsFlat: marked(`
      3.........
      333......2
      1111...222`, FEWEST_KEYS),
  },
  tapBack: {
    tapBackO: marked(`
      .11....22.
      .11....22.`, FEWEST_KEYS),
    tapBackWide: marked(`
      .1......2.
      .111..222.`, FEWEST_KEYS),
  },
  shortTurn: {
    shortTurnWay: marked(`
      1........2
      11......22
      1G......G2`, FEWEST_KEYS),
    shortTurnWall: marked(`
      .1......2.
      .11....22.
      G1G....G2G`, FEWEST_KEYS),
  },
};
