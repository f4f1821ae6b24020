import { cellsOf, type GameEvent, isLoss, type LockEvent, type Piece } from '../../game/index.ts';
import type { EffectName, PlayOptions } from '../names.ts';

interface Cue extends PlayOptions {
  name: EffectName;
}

/** A combo stops climbing here, before it gets shrill. */
const MAX_COMBO_STEP = 12;
const DISTANT_GAIN = 0.3;

const MIDDLE_COLUMN = 4.5;
const PAN_PER_COLUMN = 0.14;

/** A piece sounds from the side of the well that its cells are on. */
function placeOf(piece: Piece): { column: number; pan: number } {
  const columns = cellsOf(piece).map(([x]) => x);
  const column = (Math.min(...columns) + Math.max(...columns)) / 2;
  return { column, pan: (column - MIDDLE_COLUMN) * PAN_PER_COLUMN };
}

function lockCues({ lines, spin, backToBack, combo, perfect, sent, piece }: LockEvent): Cue[] {
  if (lines === 0) return [{ name: 'put', ...placeOf(piece) }];
  const cues: Cue[] = [];
  if (spin !== 'none') cues.push({ name: 'tSpin', steps: lines - 1 });
  else if (lines >= 4) cues.push({ name: 'special' });
  else cues.push({ name: 'erase', steps: lines - 1, gain: 0.85 + 0.15 * lines });
  if (backToBack) cues.push({ name: 'b2b' });
  if (combo > 0) cues.push({ name: 'combo', steps: Math.min(combo - 1, MAX_COMBO_STEP) });
  if (perfect) cues.push({ name: 'perfect' });
  if (sent > 0) cues.push({ name: 'attack', gain: Math.min(1, 0.4 + sent / 10) });
  // A clear spans the well, so it leans only half as far towards the piece.
  const pan = placeOf(piece).pan / 2;
  return cues.map((cue) => ({ ...cue, pan }));
}

/** What an event in the player's own well sounds like. */
export function cuesOf(event: GameEvent): Cue[] {
  switch (event.type) {
    case 'move':
      return [{ name: 'normal', ...placeOf(event.piece) }];
    case 'rotate':
      return [{ name: event.spin === 'none' ? 'rotate' : 'spin', ...placeOf(event.piece) }];
    case 'softDrop':
    case 'hardDrop':
      return [{ name: event.type, ...placeOf(event.piece) }];
    case 'hold':
    case 'levelUp':
      return [{ name: event.type }];
    case 'lock':
      return lockCues(event);
    case 'incoming':
      return event.rows > 0 ? [{ name: 'warning', gain: Math.min(1.2, 0.6 + event.rows / 10) }] : [];
    case 'rise':
      // Dig tops its rows up all game long, which is no threat, so they are quieter.
      return [{ name: 'rise', gain: event.source === 'dig' ? 0.4 : Math.min(1.2, 0.7 + event.rows / 16) }];
    case 'wipe':
      return [{ name: 'refuse' }];
    case 'end':
      return [{ name: isLoss(event.reason) ? 'fail' : 'success' }];
    case 'spawn':
    case 'edit':
      return [];
  }
}

/** What an event in an opponent's well sounds like, if it is big enough to hear. */
export function distantCueOf(event: GameEvent): Cue | null {
  if (event.type === 'end' && isLoss(event.reason)) return { name: 'knockOut', gain: 2 * DISTANT_GAIN };
  if (event.type !== 'lock') return null;
  if (event.perfect) return { name: 'perfect', gain: DISTANT_GAIN };
  if (event.lines >= 4) return { name: 'special', gain: DISTANT_GAIN };
  return event.lines >= 2 && event.spin !== 'none' ? { name: 'tSpin', gain: DISTANT_GAIN } : null;
}
