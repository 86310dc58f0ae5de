import { closeSync, openSync, readSync } from 'node:fs';
import { parse } from 'node:path';
import { DECK_LIMITS, type Deck } from '@shared/cards';
import { Refused } from '@shared/refusal';
import { FILE_LIMITS, type DeckReading } from '@shared/workshop/deck-file';
import { shorten, tidyName } from '@shared/workshop/names';
import { assemble } from './files/assemble';
import { csvSheet } from './files/csv-sheet';
import { decode } from './files/decode';
import { jsonSheet } from './files/json-sheet';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read this file.',
  EBUSY: 'Another program has locked this file. Close it there first.',
};

/** Never more than one byte past the limit, however large the file is. */
function bytesOf(path: string): Uint8Array {
  const bytes = Buffer.alloc(FILE_LIMITS.bytes + 1);
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    let size = 0;
    for (let read = -1; read !== 0 && size < bytes.length; size += read)
      read = readSync(file, bytes, size, bytes.length - size, null);
    return bytes.subarray(0, size);
  } catch (error) {
    const { code = 'unknown' } = error as NodeJS.ErrnoException;
    throw new Refused(UNREADABLE[code] ?? `The file cannot be read (${code}).`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function orProblem(read: () => DeckReading): DeckReading {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { deck: null, problems: [{ message: error.message }], warnings: [] };
  }
}

/** The content says which format it is, whatever the file is called. */
export function parseDeck(bytes: Uint8Array, file: string): DeckReading {
  const fallbackName = shorten(tidyName(parse(file).name), DECK_LIMITS.name) || 'Imported deck';
  return orProblem(() => {
    if (bytes.length > FILE_LIMITS.bytes) throw new Refused('The file is over 1 MB, the most for a deck.');
    const text = decode(bytes);
    if (!text.trim()) throw new Refused('The file is empty.');
    const isJson = /^(\{|\[\s*[{\]]|(\/[/*]|```)[^]*"cards")/.test(text.trimStart());
    const reading = assemble(isJson ? jsonSheet(text) : csvSheet(text), fallbackName);
    if (reading.deck?.cards.length === 0) throw new Refused('The file lists no cards.');
    return reading;
  });
}

export function checkDeckFile(path: string): DeckReading {
  return orProblem(() => parseDeck(bytesOf(path), path));
}

/** Throws Refused, with a line for each problem. */
export function readDeckFile(path: string): Deck {
  const { deck, problems } = checkDeckFile(path);
  if (deck) return deck;
  throw new Refused(
    [`“${path}” cannot be read as a deck.`, ...problems.map(({ message }) => message)].join('\n'),
  );
}
