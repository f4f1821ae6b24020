/** Control characters, halves of surrogate pairs, and marks that turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
/** Spaces, and characters that are drawn as one: the empty Braille cell, Hangul fillers and a few blank signs. */
const BLANKS = /[\s\u115f\u1160\u2800\u303f\u3164\uffa0\ufffc\u{13441}\u{13442}\u{1d159}]+/gu;
/** These only hide in a text. The joiners are not among them, because emoji and several scripts need those. */
const ZERO_WIDTH = /[\u00ad\u180e\u200b\u2060-\u2064\ufeff]/g;
const VISIBLE = /[^\s\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}]/u;

/** One line of at most `length` code points in any script, or '' if nothing would show. */
export function tidyText(text: string, length: number): string {
  const line = text.replace(ZERO_WIDTH, '').replace(BLANKS, ' ').replace(UNPRINTABLE, '').trim();
  const cut = [...line].slice(0, length).join('').trim();
  return VISIBLE.test(cut) ? cut : '';
}
