import { AREAS } from './en';
import { Language } from './language';
import type { Key } from './phrase';

export function englishPattern(key: Key): string {
  const [area, name] = key.split(/\.(.*)/s);
  return (AREAS as Record<string, Record<string, string>>)[area][name];
}

/** Also the language of files and of the command line, whatever the screen's is. British lists have no comma before “and”. */
export const english = new Language(englishPattern, 'en-GB');
