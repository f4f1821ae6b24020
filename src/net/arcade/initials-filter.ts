import {
  DataSet,
  englishDataset,
  parseRawPattern,
  RegExpMatcher,
  resolveLeetSpeakTransformer,
  toAsciiLowerCaseTransformer,
} from 'obscenity';

/** The library's list is made for whole words, and lacks most of their three-letter forms. */
const SHORT_FORMS =
  'azz cnt coc cok coq dik dic diq dix fgt fuc fuq fux fvk jap jiz kkk kok kum kys ngr nzi pis sht twt vag';
/** The library would refuse all initials that start with F and K, so these are let through. */
const HARMLESS = [...'abefghijlmopstvwyz'].map((last) => `fk${last}`);

const words = new DataSet().addAll(englishDataset);
for (const form of SHORT_FORMS.split(' '))
  words.addPhrase((phrase) => phrase.addPattern(parseRawPattern(form)));

const matcher = new RegExpMatcher({
  blacklistedTerms: words.build().blacklistedTerms,
  blacklistMatcherTransformers: [resolveLeetSpeakTransformer(), toAsciiLowerCaseTransformer()],
  whitelistedTerms: HARMLESS,
  whitelistMatcherTransformers: [toAsciiLowerCaseTransformer()],
});

/** Whether initials spell an English obscenity or slur, also with digits for letters. */
export function isOffensive(initials: string): boolean {
  return matcher.hasMatch(initials);
}
