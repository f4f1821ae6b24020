import { useEffect, useState } from 'preact/hooks';
import { PIECE_TYPES } from '../../game/index.ts';
import { Controls, Corner } from '../../play/chrome.tsx';
import type { ScreenProps } from '../../shell/screen.ts';
import type { GameRecord } from '../../storage/index.ts';
import { useImport } from '../../ui/use-import.ts';
import { menuOf } from './menu.ts';
import { Title } from './title.tsx';

function Offer() {
  const offer = useImport(() => import('./offer.tsx'));
  return offer && <offer.LessonOffer />;
}

export function TitleScreen({ shell }: ScreenProps) {
  const { rules, look } = shell.preferences.current.value;
  const [records, setRecords] = useState<GameRecord[]>([]);
  const [isNewcomer, setNewcomer] = useState(false);
  const [titlePiece] = useState(() => PIECE_TYPES[Math.floor(Math.random() * PIECE_TYPES.length)]);
  useEffect(() => {
    void shell.library.bests().then(setRecords);
    void shell.library.latest(1).then((games) => setNewcomer(games.length === 0));
  }, [shell]);
  const bestJump = useImport(async () => (await import('../jump/history.ts')).bestJump());
  const streak = useImport(
    async () => (await import('../../play/puzzles/page-history.ts')).puzzleHistory.streaks.current,
  );
  useEffect(() => () => shell.title.showPicture(''), [shell]);

  return (
    <>
      <Title
        sections={menuOf(rules, { records, jump: bestJump ?? 0, streak: streak ?? 0 })}
        offer={isNewcomer && <Offer />}
        logoColor={look.randomTitle ? `var(--piece-${titlePiece})` : undefined}
        onPoint={({ picture }) => shell.title.showPicture(picture)}
      >
        <Controls shell={shell} extras />
      </Title>
      <Corner />
    </>
  );
}
