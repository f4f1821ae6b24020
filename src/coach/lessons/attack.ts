import type { ClearKind } from '../../game/index.ts';
import type { Objective } from '../exercises/exercise.ts';
import { marked, open, puzzle, QUAD } from './step.ts';

const once = (clear: ClearKind): Objective => ({ kind: 'clear', clear, count: 1 });

// biome-ignore format: drawings
export const SPINS = {
  spinDouble: {
    spinDoubleLeft: puzzle(`
      GGGG......
      GGG111GGGG
      GGGG1GGGGG`, once('spinDouble')),
    spinDoubleRight: puzzle(`
      .......GGG
      GGGGG111GG
      GGGGGG1GGG`, once('spinDouble')),
  },
  overhang: {
    overhangOne: puzzle(`
      ....11....
      GG..11....
      GG222GGGGG
      GGG2GGGGGG`, once('spinDouble')),
    overhangBoth: puzzle(`
      .......11.
      GGGGG22211
      GGGGGG2GGG`, once('spinDouble')),
  },
  spinSingle: {
    spinSingleFull: puzzle(`
      ......GGG.
      GGGG111GG.
      GGGGG1GGGG`, once('spinSingle')),
    spinSingleMini: puzzle(`
      1.........
      11......GG
      1GGGGGGGGG`, once('spinMini')),
  },
  spinTriple: {
    spinTripleLeft: puzzle(`
      GGG.......
      GG........
      GG1GGGGGGG
      GG11GGGGGG
      GG1GGGGGGG`, once('spinTriple')),
    spinTripleBuild: puzzle(`
      .......11.
      ........11
      GGGGGGG2GG
      GGGGGG22GG
      GGGGGGG2GG`, once('spinTriple')),
  },
  twists: {
    twistsS: marked(`
      G.........
      GGGG11GGGG
      GGG11GGGGG`),
    twistsL: marked(`
      GGG..GG...
      GGG111GGGG
      GGG1GGGGGG`),
  },
};

// biome-ignore format: drawings
export const BATTLE = {
  backToBack: {
    backToBackPair: puzzle([
      'GGGG...... GGG111GGGG GGGG1GGGGG GGGGGGGGG. GGGGGGGGG. GGGGGGGGG. GGGGGGGGG.',
      'GGGG...... GGGGGGGGG2 GGGGGGGGG2 GGGGGGGGG2 GGGGGGGGG2',
    ], { kind: 'backToBack', count: 1 }),
    backToBackKeep: puzzle(`
      ..11......
      ..11......
      GGGGGGGG..
      GGGGGGGGG2
      GGGGGGGGG2
      GGGGGGGGG2
      GGGGGGGGG2`, { kind: 'backToBack', count: 1 }, { forbids: ['streakBreak'], progress: { streak: 1 } }),
  },
  combo: {
    comboThree: puzzle([
      'GGG....GGG GGG....GGG GGG....GGG GGG.111GGG GGGGGG1GGG',
      'GGG....GGG GGG2...GGG GGG22..GGG GGG2GGGGGG',
      'GGG....GGG GGGG.33GGG GGGGG33GGG',
    ], { kind: 'combo', count: 3 }, { forbids: ['comboBreak'] }),
    comboFive: open(
      `${'GGGGGG.... '.repeat(6)} GGGGGGGGG.`,
      { kind: 'combo', count: 5 },
      { forbids: ['comboBreak'], queue: 'TJLSZIO' },
    ),
  },
  perfect: {
    perfectTwo: puzzle(`
      GGGG1222GG
      GGGG1112GG`, { kind: 'perfect' }),
    perfectThree: puzzle(`
      GGG3333GGG
      GGG2221GGG
      GGG2111GGG`, { kind: 'perfect' }, { queue: 'LIL' }),
  },
  cancel: {
    cancelQuad: puzzle(`
      GGG.......
      GGGGGGGGG1
      GGGGGGGGG1
      GGGGGGGGG1
      GGGGGGGGG1`, QUAD, { queue: 'OI', forbids: ['rise'], progress: { garbage: [{ rows: 4, hole: 2 }] } }),
    cancelSpin: puzzle(`
      ......GGGG
      GGGG111GGG
      GGGGG1GGGG`, { kind: 'attack', count: 4 }, { queue: 'LT', forbids: ['rise'], progress: { garbage: [{ rows: 4, hole: 7 }] } }),
  },
  counter: {
    counterQuad: puzzle([
      '11........ 11........',
      'OO........ OO........ GGGGGG2GGG GGGGGG2GGG GGGGGG2GGG GGGGGG2GGG',
    ], QUAD, { progress: { garbage: [{ rows: 4, hole: 6 }] } }),
  },
  pressure: {
    pressureHigh: open(
      `${'GGGGGGG.GG '.repeat(4)}${'GG.GGGGGGG '.repeat(4)}${'GGGGG.GGGG '.repeat(3)}`,
      { kind: 'survive', until: 30_000 },
      { gravity: true, queue: 'ILJTOSZ', attacks: [6, 12, 18, 24].map((at) => ({ at: at * 1000, rows: 2, hole: 5 })) },
    ),
  },
};
