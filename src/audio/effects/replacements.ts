import type { EffectName, Replacement } from '../names.ts';

/** Finer shades of a replaceable effect. Its replacement plays for them too. */
const SHADE_OF: Partial<Record<EffectName, EffectName>> = {
  rotate: 'normal',
  spin: 'normal',
  tSpin: 'special',
  win: 'success',
};

/** These would mask a replacement, or spoil a silence, so they fall silent for either. */
const YIELDS_TO: Partial<Record<EffectName, EffectName>> = { hardDrop: 'put', softDrop: 'normal' };

/** These add news of their own to a replacement, and fall silent only with a silence. */
const SILENT_WITH: Partial<Record<EffectName, EffectName>> = {
  combo: 'erase',
  perfect: 'special',
  attack: 'special',
};

/** What the player's choices make of an effect. Undefined means the built-in sound. */
export function replacementFor(
  name: EffectName,
  chosen: ReadonlyMap<string | undefined, Replacement>,
): Replacement | undefined {
  if (chosen.has(YIELDS_TO[name]) || chosen.get(SILENT_WITH[name]) === 'silence') return 'silence';
  return chosen.get(SHADE_OF[name] ?? name);
}
