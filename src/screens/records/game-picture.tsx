import { useEffect, useState } from 'preact/hooks';
import { boardOf, readReplay, Tape } from '../../game/index.ts';
import { WellPicture } from '../../play/exercises/well-picture.tsx';
import type { Library } from '../../storage/index.ts';

const ROWS = 8;
/** A page of games is played at once, so a large replay gets no picture and a long game is shown early on. */
const MAX_CHARACTERS = 500_000;
const LATEST_MS = 30_000;
const STEP_MS = 1000;

/** The top of the player's stack at its highest. It is empty for a replay that cannot be read. */
function drawingOfGame(text: string): string {
  if (text.length > MAX_CHARACTERS) return '';
  try {
    const [{ setup, wells }] = readReplay(new TextEncoder().encode(text)).rounds;
    const tape = new Tape(setup, wells[0]);
    let highest: string[] = [];
    for (let time = STEP_MS; time <= LATEST_MS && !tape.finished; time += STEP_MS) {
      tape.playTo(time);
      if (tape.game.well.height > highest.length) highest = boardOf(tape.game.well);
    }
    return highest.slice(0, ROWS).join(' ');
  } catch {
    // Opening the replay tells the player what is wrong with it.
    return '';
  }
}

export function GamePicture({ library, id }: { library: Library; id: number }) {
  const [drawing, setDrawing] = useState('');
  useEffect(
    () => void library.replay(id).then((text) => text && setDrawing(drawingOfGame(text))),
    [library, id],
  );
  return <WellPicture drawing={drawing} rows={ROWS} />;
}
