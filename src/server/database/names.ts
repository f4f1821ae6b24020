import unhomoglyph from 'unhomoglyph';

const withoutBlanks = (name: string) =>
  name.normalize('NFKC').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');

/** The same for names that differ only in case, width, spaces or marks that do not show. Keys are stored. */
export function keyOfName(name: string): string {
  return withoutBlanks(name.normalize('NFKC').toLowerCase());
}

/** Replaces each letter with the one that Unicode lists it as easily confused with. Skeletons are stored. */
export function skeletonOf(name: string): string {
  // The table tells cases apart, so a second pass folds what the first has left in lower case.
  const fold = (text: string) => unhomoglyph(text.normalize('NFD')).toLowerCase();
  // It is stored as ASCII, so that a database of any encoding can be migrated and then backed up.
  return Buffer.from(fold(fold(withoutBlanks(name)))).toString('base64url');
}

/** A name has two skeletons, because "I" passes for an "l" as it is written and for an "i" in lower case. */
export function skeletonsOf(name: string): string[] {
  return [skeletonOf(name), skeletonOf(keyOfName(name))];
}
