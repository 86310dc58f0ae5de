import type { Preferences } from '../app/preferences';
import { english } from './english';
import type { Language } from './language';
import { pseudo } from './pseudo';

export const LANGUAGES: Record<Preferences['language'], Language> = { en: english, 'en-XA': pseudo };
