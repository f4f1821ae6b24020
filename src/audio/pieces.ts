import { patchesOf } from './effects/effect.ts';
import type { WorldSound } from './effects/player.ts';
import { type WorldEffects, worldEffects } from './effects/world.ts';
import { homeChordOf, stepSecondsOf } from './music/bar.ts';
import type { Score } from './music/score.ts';
import type { Track } from './names.ts';
import { SCORES } from './scores/index.ts';
import type { Patch } from './synth/patch.ts';

/** A world's sound: its score, its effects, and the patches that both need. */
export interface MusicPiece {
  score: Score;
  effects: WorldEffects;
  patches: Patch[];
  /** What the effects follow while the score is not playing. */
  withoutMusic: WorldSound;
}

export async function loadPiece(track: Track): Promise<MusicPiece> {
  const { score } = await SCORES[track]();
  const effects = worldEffects(score.effects);
  const patches = [
    ...Object.values(score.parts).map((part) => part.patch),
    ...patchesOf(Object.values(effects)),
  ];
  const home = homeChordOf(score);
  const music = { chordAt: () => home, grid: () => ({ at: 0, seconds: stepSecondsOf(score) }) };
  return { score, effects, patches, withoutMusic: { effects, music } };
}
