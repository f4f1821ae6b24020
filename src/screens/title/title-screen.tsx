import { useEffect, useState } from 'preact/hooks';
import { MODES, PIECE_TYPES, type PieceType, SOLO_MODES, type SoloMode } from '../../game/index.ts';
import { Controls, Corner } from '../../play/chrome.tsx';
import { chosenGoal } from '../../play/setup.ts';
import type { ScreenProps } from '../../shell/screen.ts';
import { bestOf, type GameRecord } from '../../storage/index.ts';
import { formatCount, formatMark } from '../../ui/format.ts';
import { t } from '../../ui/text/common.ts';
import { aboutMode, MODE_LABELS } from '../../ui/text/modes.ts';
import { type MenuEntry, Title } from './title.tsx';

const colorOf = (type: PieceType) => `var(--piece-${type})`;

export function TitleScreen({ shell }: ScreenProps) {
  const { rules, look } = shell.preferences.current.value;
  const [records, setRecords] = useState<GameRecord[]>([]);
  const [titlePiece] = useState(() => PIECE_TYPES[Math.floor(Math.random() * PIECE_TYPES.length)]);
  useEffect(() => void shell.library.records().then(setRecords), [shell]);
  const [bestJump, setBestJump] = useState(0);
  useEffect(() => {
    // If this code cannot be fetched, the card shows no best. Opening Jump then reports the error.
    import('../jump/history.ts').then(
      (history) => setBestJump(history.bestJump()),
      () => {},
    );
  }, []);

  const soloEntry = (mode: SoloMode): MenuEntry => {
    const goal = chosenGoal(mode, rules) ?? null;
    const best = bestOf(records, { mode, rules: rules.set, goal });
    return {
      route: mode,
      name: t(mode),
      about: aboutMode(mode, goal ?? 0),
      best: best && formatMark(MODES[mode].rankedBy, best),
      color: colorOf(MODE_LABELS[mode].piece),
    };
  };
  const entries: MenuEntry[] = [
    ...SOLO_MODES.map(soloEntry),
    { route: 'versus/new', name: t('versus'), about: t('versusAbout'), color: colorOf('Z') },
    { route: 'online', name: t('online'), about: t('onlineAbout'), color: colorOf('J') },
    { route: 'practice', name: t('practice'), about: aboutMode('practice'), color: colorOf('S') },
    {
      route: 'jump',
      name: t('jump'),
      about: t('jumpAbout'),
      best: bestJump ? formatCount(bestJump) : undefined,
      color: 'var(--gold)',
    },
    { route: 'leaderboards', name: t('leaderboards') },
    { route: 'records', name: t('records') },
    { route: 'replay', name: t('replays') },
    { route: 'settings', name: t('settings') },
  ];
  return (
    <>
      <Title entries={entries} logoColor={look.randomTitle ? colorOf(titlePiece) : undefined}>
        <Controls shell={shell} extras />
      </Title>
      <Corner />
    </>
  );
}
