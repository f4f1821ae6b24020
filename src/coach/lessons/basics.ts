import type { Forbidden } from '../exercises/exercise.ts';
import { marked, open, puzzle, QUAD } from './step.ts';

const NO_HOLES: { forbids: Forbidden[] } = { forbids: ['hole'] };

// biome-ignore format: drawings
export const MOVING = {
  first: {
    firstDrop: marked(`
      GG......GG
      GGG1111GGG`),
    firstLeft: marked(`
      .11.....GG
      G11GGGGGGG`),
    firstRight: marked(`
      GG.....1..
      GGGGGG111G`),
    firstTurn: marked(`
      G...1.....
      GGGG11GGGG
      GGGG1GGGGG`),
    firstQuad: marked(`
      GG........
      GGGGGGGG1G
      GGGGGGGG1G
      GGGGGGGG1G
      GGGGGGGG1G`),
  },
  turning: {
    turnRight: marked(`
      G..11.....
      GGG1GGGGGG
      GGG1GGGGGG`),
    turnLeft: marked(`
      .....11..G
      GGGGGG1GGG
      GGGGGG1GGG`),
    turnTwice: marked(`
      G........G
      GGGGG111GG
      GGGGGG1GGG`),
  },
  tucking: {
    tuckLeft: marked(`
      GGG.......
      GGG.....GG
      GG11..GGGG
      GG11..GGGG`),
    tuckRight: marked(`
      ....1.GGGG
      GG..111GGG`),
  },
  holding: {
    holdSwap: puzzle(`
      GG........
      GGGGGG11GG
      GGGGGG11GG`, { kind: 'lines', count: 2 }, { queue: 'SO' }),
    holdBack: puzzle(`
      ........GG
      2GGG111GGG
      2GGGG1GGGG
      2GGGGGGGGG
      2GGGGGGGGG`, QUAD, { queue: 'IT' }),
  },
  preview: {
    previewTwo: puzzle(`
      GG........
      GGGG221GGG
      GGGG221GGG
      GGGGG11GGG`, { kind: 'lines', count: 3 }),
    previewThree: puzzle([
      '.......GGG GG....GGGG GG....GGGG GG1111GGGG',
      '.......GGG GG2333GGGG GG2223GGGG',
    ], { kind: 'lines', count: 3 }),
  },
};

// biome-ignore format: drawings
export const STACKING = {
  holes: {
    holesS: puzzle(`
      ...11...GG
      GG11GGG.GG`, { kind: 'pieces', count: 1 }, NO_HOLES),
    holesZ: puzzle(`
      .......1..
      ......11..
      GG....1GGG
      GGGG.GGGGG`, { kind: 'pieces', count: 1 }, NO_HOLES),
    holesMany: open('GG.......G GGG..G..GG', { kind: 'pieces', count: 6 }, { ...NO_HOLES, queue: 'SOZLTJ' }),
  },
  flat: {
    flatMarked: marked(`
      ......5...
      1333.55544
      1113222244`),
    flatFree: open('', { kind: 'lines', count: 4 }, { ...NO_HOLES, queue: 'LJOITSZ' }),
  },
  quad: {
    quadReady: puzzle(`
      GGG.......
      GGGGGGGGG1
      GGGGGGGGG1
      GGGGGGGGG1
      GGGGGGGGG1`, QUAD),
    quadBuild: puzzle(`
      G.........
      GG11GG2223
      GG11GGG2G3
      GGGGGGGGG3
      GGGGGGGGG3`, QUAD),
  },
  well: {
    wellWait: puzzle(`
      ....2.....
      111G22G334
      1GGGG2G334
      GGGGGGGGG4
      GGGGGGGGG4`, QUAD, { queue: 'ILSO' }),
    wellFree: open('GGGGGGGGG. GGGGGGGGG.', QUAD, { ...NO_HOLES, queue: 'IOLJTSZ', maxPieces: 20 }),
  },
  skim: {
    skimLine: puzzle(`
      G.........
      GGGGGGGG11
      GGGGGGGG11
      GGGGGGGGG2
      GGGGGGGGG2
      GGGGGGGGG2
      GGGGGGGGG2`, QUAD),
    skimTall: puzzle(`
      ........1.
      GGGGGGG111
      GGGGGGGGG2
      GGGGGGGGG2
      GGGGGGGGG2
      GGGGGGGGG2`, QUAD),
  },
};
