import type { EffectName, Replacement } from '../names.ts';

/** These are variants of a replaceable effect, whose replacement plays for them too. */
const VARIANT_OF: Partial<Record<EffectName, EffectName>> = {
  rotate: 'normal',
  spin: 'normal',
  tSpin: 'special',
  win: 'success',
};

/** These would mask a replacement, or spoil a silence, so they fall silent for either. */
const MUTED_BY: Partial<Record<EffectName, EffectName>> = { hardDrop: 'put', softDrop: 'normal' };

/** These tell the player something that a replacement does not, so only a silence mutes them. */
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
  if (chosen.has(MUTED_BY[name]) || chosen.get(SILENT_WITH[name]) === 'silence') return 'silence';
  return chosen.get(VARIANT_OF[name] ?? name);
}
