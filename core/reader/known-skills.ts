import { keyOf, KIND, type Lexicon } from './lexicon';
import { mix } from './model/hash';
import { wordsOf } from './tokens';

/** Whether the reader's vocabulary has a phrase as a skill or a language. */
export function isKnownSkill(phrase: string, lexicon: Lexicon): boolean {
  const keys = wordsOf(phrase)
    .filter((word) => /[\p{L}\p{N}]/u.test(word))
    .map(keyOf);
  return keys.length > 0 && (lexicon.kindsOf(keys.reduce(mix)) & (KIND.skill | KIND.language)) !== 0;
}
