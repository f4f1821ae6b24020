import { MODES, type PieceType, SOLO_MODES, type SoloMode } from '../../game/index.ts';
import { chosenGoal } from '../../play/setup.ts';
import { bestOf, type GameRecord, type Settings } from '../../storage/index.ts';
import { formatCount, formatMark } from '../../ui/format.ts';
import { t } from '../../ui/text/common.ts';
import { aboutMode, MODE_LABELS } from '../../ui/text/modes.ts';
import { t as own } from './text.ts';

export interface MenuEntry {
  route: string;
  name: string;
  about: string;
  best?: string;
  /** The route that plays the same mode for the server's leaderboard. */
  ranked?: string;
  /** The piece whose colour it takes. */
  piece: PieceType;
  /** Rows of cells from the top down, which the scene builds from cubes while the entry has the focus. */
  picture: string;
}

export interface MenuSection {
  name: string;
  entries: MenuEntry[];
}

/** What the menu shows of the player's own results. */
export interface Bests {
  records: GameRecord[];
  jump: number;
  /** The days in a row on which the daily puzzle was solved. */
  streak?: number;
}

function soloEntry(mode: SoloMode, rules: Settings['rules'], records: GameRecord[]): MenuEntry {
  const goal = chosenGoal(mode, rules) ?? null;
  const best = bestOf(records, { mode, rules: rules.set, goal });
  const { piece, picture } = MODE_LABELS[mode];
  const about = aboutMode(mode, goal ?? 0);
  return {
    route: mode,
    ranked: `ranked/${mode}`,
    name: t(mode),
    about,
    best: best && formatMark(MODES[mode].rankedBy, best),
    piece,
    picture,
  };
}

export function menuOf(rules: Settings['rules'], bests: Bests): MenuSection[] {
  const [sprint, ...otherModes] = SOLO_MODES.map((mode) => soloEntry(mode, rules, bests.records));
  const play: MenuEntry[] = [
    sprint,
    { ...MODE_LABELS.journey, route: 'journey/map', name: t('journey'), about: aboutMode('journey') },
    ...otherModes,
    {
      route: 'jump',
      name: t('jump'),
      about: t('jumpAbout'),
      best: bests.jump ? formatCount(bests.jump) : undefined,
      piece: 'O',
      picture: '....III .OO.... .OO.... ....... SSS.... ....TTT',
    },
  ];
  const learn: MenuEntry[] = [
    {
      route: 'learn',
      name: own('lessons'),
      about: own('lessonsAbout'),
      piece: 'O',
      picture: '......O ....LLO ..SSLLO IISSLLO',
    },
    {
      route: 'learn/drills',
      name: own('drills'),
      about: own('drillsAbout'),
      piece: 'Z',
      picture: '.ZZZZZ. Z.....Z Z.OOO.Z Z.OOO.Z Z.....Z .ZZZZZ.',
    },
    {
      route: 'puzzle',
      name: own('puzzle'),
      about: bests.streak ? own('puzzleStreak', { count: bests.streak }) : own('puzzleAbout'),
      piece: 'L',
      picture: '.OOO. O...O ...O. ..O.. ..... ..T..',
    },
    {
      route: 'practice',
      name: t('practice'),
      about: aboutMode('practice'),
      piece: 'S',
      picture: '..TTT.. ...T... LL...SS L...SSJ LOO.JJJ',
    },
    {
      route: 'replay',
      name: t('replays'),
      about: own('replaysAbout'),
      piece: 'T',
      picture: 'T.... TTT.. TTTTT TTT.. T....',
    },
    {
      route: 'records',
      name: t('records'),
      about: own('recordsAbout'),
      piece: 'I',
      picture: '......I ....S.I ..J.S.I T.J.S.I T.J.S.I',
    },
  ];
  const compete: MenuEntry[] = [
    {
      route: 'versus/new',
      name: t('versus'),
      about: t('versusAbout'),
      piece: 'Z',
      picture: MODE_LABELS.versus.picture,
    },
    {
      route: 'queue',
      name: own('queue'),
      about: own('queueAbout'),
      piece: 'O',
      picture: '...O... ..OOO.. .OO.OO. ...L... ..LLL.. .LL.LL.',
    },
    {
      route: 'online',
      name: t('online'),
      about: t('onlineAbout'),
      piece: 'J',
      picture: '.JJSJ. JSSJJJ JJSJSJ JJJSSJ JSJJJJ .JJJJ.',
    },
    {
      route: 'events',
      name: own('events'),
      about: own('eventsAbout'),
      piece: 'T',
      picture: 'II..... .ISS... II.S... ...SOOO TT.S... .TSS... TT.....',
    },
    {
      route: 'watch',
      name: own('watch'),
      about: own('watchAbout'),
      piece: 'S',
      picture: '..SSS.. .S...S. S..I..S .S...S. ..SSS..',
    },
    {
      route: 'leaderboards',
      name: t('leaderboards'),
      about: own('leaderboardsAbout'),
      piece: 'L',
      picture: 'OOOOOOO O.OOO.O .OOOOO. ...O... ..LLL..',
    },
  ];
  return [
    { name: own('sectionPlay'), entries: play },
    { name: own('sectionLearn'), entries: learn },
    { name: own('sectionCompete'), entries: compete },
  ];
}
