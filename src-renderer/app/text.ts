// The page's words. Each reads the preferences, so whatever shows it follows a change of language.
import type { Language } from '@shared/text/language';
import { LANGUAGES } from '@shared/text/languages';
import { preferences } from './preferences.svelte';

export function language(): Language {
  return LANGUAGES[preferences.language];
}

export const t: Language['t'] = (key, ...facts) => language().t(key, ...facts);

export const say: Language['say'] = (phrase) => language().say(phrase);
