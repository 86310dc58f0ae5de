// The words of the menus and the system's dialogs, which follow the language of the window.
import { english } from '@shared/text/english';
import type { Language } from '@shared/text/language';

export const desktop = { language: english };

export const t: Language['t'] = (key, ...facts) => desktop.language.t(key, ...facts);

export const say: Language['say'] = (phrase) => desktop.language.say(phrase);
