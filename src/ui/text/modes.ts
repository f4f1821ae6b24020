import type { ModeName, PieceType } from '../../game/index.ts';
import { type Entry, fillIn, type Language, language } from './table.ts';

interface ModeLabel {
  name: Record<Language, string>;
  /** One line on how the mode is played. `count` is its goal. */
  about: Record<Language, Entry>;
  /** The piece whose colour its card takes. */
  piece: PieceType;
  /** Rows of cells from the top down, for its card in the kiosk. */
  picture: string;
}

/** How the menus show each mode. The languages stand side by side here, so that a new mode is one entry. */
export const MODE_LABELS: Record<ModeName, ModeLabel> = {
  sprint: {
    name: { en: 'Sprint', zh: '竞速' },
    about: {
      en: { one: 'Clear {count} line as fast as you can', other: 'Clear {count} lines as fast as you can' },
      zh: '尽快消除 {count} 行',
    },
    piece: 'I',
    picture: 'I..I... .I..I.. ..I..I. .I..I.. I..I...',
  },
  marathon: {
    name: { en: 'Marathon', zh: '马拉松' },
    about: { en: 'Last while the speed rises', zh: '速度不断提升，坚持到最后' },
    piece: 'T',
    picture: '......T .....TT ...TTTT .TTTTTT TTTTTTT',
  },
  blitz: {
    name: { en: 'Blitz', zh: '闪电战' },
    about: { en: 'Score all you can in two minutes', zh: '两分钟内争取最高分' },
    piece: 'O',
    picture: '...OO.. ..OO... .OOOOO. ...OO.. ..OO...',
  },
  dig: {
    name: { en: 'Dig', zh: '挖掘' },
    about: {
      en: { one: 'Dig through {count} row of garbage', other: 'Dig through {count} rows of garbage' },
      zh: '挖穿 {count} 行垃圾',
    },
    piece: 'L',
    picture: '...L... ...L... GG.LL.G GGG.GGG G.GGGGG',
  },
  practice: {
    name: { en: 'Practice', zh: '练习' },
    about: { en: 'Paint a well, undo, open fumens', zh: '编辑场地、撤销、打开 fumen' },
    piece: 'S',
    picture: '',
  },
  versus: {
    name: { en: 'Versus', zh: '对战' },
    about: { en: 'Send garbage until one is left', zh: '互送垃圾行，直到只剩一人' },
    piece: 'Z',
    picture: 'Z.....I ZZ...II ZZZ.III ZZ...II Z.....I',
  },
  duel: {
    name: { en: 'Duel', zh: '比分赛' },
    about: { en: 'The best score in 60 seconds', zh: '60 秒内比拼分数' },
    piece: 'S',
    picture: 'SSSSS .SSS. ..S.. .S.S. SSSSS',
  },
  journey: {
    name: { en: 'Journey', zh: '旅程' },
    about: { en: 'Play from world to world', zh: '一路穿越各个世界' },
    piece: 'J',
    picture: '.....OO ..J..OO .JJJ... JJJJJT. JJJJTTT',
  },
};

/** The modes' names as entries of the common table, so that `t(mode)` gives one. */
export function modeNames(spoken: Language): Record<ModeName, string> {
  const names = Object.entries(MODE_LABELS).map(([mode, { name }]) => [mode, name[spoken]]);
  return Object.fromEntries(names);
}

export function aboutMode(mode: ModeName, goal = 0): string {
  return fillIn(MODE_LABELS[mode].about[language.value], { count: goal }, language.value);
}
