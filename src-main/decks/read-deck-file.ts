import { isUtf8 } from 'node:buffer';
import { parse } from 'node:path';
import { DECK_LIMITS } from '@shared/game/cards';
import type { Encoding, EncodingChoice } from '@shared/app/encodings';
import { MEGABYTE } from '@shared/game/pictures';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { FILE_LIMITS } from '@shared/workshop/deck-file';
import type { Matching } from '@shared/workshop/matching';
import { shorten, tidyName } from '@shared/workshop/names';
import { decodeText } from '../files/decode';
import { readStart } from '../files/read-file';
import { assemble, type Reading } from './files/assemble';
import { takePictureCells } from './files/csv-pictures';
import { csvSheet } from './files/csv-sheet';
import { jsonSheet } from './files/json-sheet';
import { matchedSheet } from './files/matched-sheet';
import { bytesBesidesPictures, type NamedPictures } from './files/pictures';
import { mayBeWorkbook, workbookAsCsv } from './files/workbook';

function asProblem(error: unknown): Reading {
  if (!(error instanceof Refused)) throw error;
  return { deck: null, problems: [{ message: error.refusal.message }], warnings: [] };
}

function orProblem(read: () => Reading): Reading {
  try {
    return read();
  } catch (error) {
    return asProblem(error);
  }
}

/** The content says which format it is, whatever the file is called. */
function deckIn(
  text: string,
  fallbackName: string,
  pictures: NamedPictures,
  matching?: Matching<string | number>,
): Reading {
  if (!text.trim()) throw new Refused(msg('deckFile.empty'));
  const isJson = /^(\{|\[\s*[{\]]|(\/[/*]|```)[^]*"cards")/.test(text.trimStart());
  const matched = matching && !isJson ? matchedSheet(text, matching) : null;
  const reading = orProblem(() => {
    const read = assemble(
      isJson ? jsonSheet(text) : { ...(matched ?? csvSheet(text)), pictures },
      fallbackName,
    );
    if (read.deck?.cards.length === 0) throw new Refused(msg('deckFile.noCards'));
    return read;
  });
  return matched ? { ...reading, survey: matched.survey } : reading;
}

function checkSize(bytes: Uint8Array): void {
  if (bytes.length <= FILE_LIMITS.bytes) return;
  const text = Buffer.from(bytes).toString('utf8');
  if (!text.trimStart().startsWith('{') || !text.includes('"data:image'))
    throw new Refused(msg('deckFile.tooLarge'));
  if (!isUtf8(bytes)) throw new Refused(msg('deckFile.picturesNeedUtf8'));
  if (bytesBesidesPictures(text) > FILE_LIMITS.bytes)
    throw new Refused(msg('deckFile.tooLargeBesidesPictures'));
}

/** One byte too many is how `parseDeck` learns that the file is too large. */
export function deckFileBytes(path: string): Uint8Array<ArrayBuffer> {
  return readStart(path, FILE_LIMITS.withPictures + 1);
}

/** Reads CSV or JSON. */
export function parseDeck(
  bytes: Uint8Array,
  file: string,
  encoding?: Encoding,
  matching?: Matching<string | number>,
): Reading {
  const fallbackName = shorten(tidyName(parse(file).name), DECK_LIMITS.name) || 'Imported deck';
  return orProblem(() => {
    if (bytes.length > FILE_LIMITS.withPictures)
      throw new Refused(msg('deckFile.tooLargeWithPictures', { most: FILE_LIMITS.withPictures / MEGABYTE }));
    const { rest, pictures } = takePictureCells(bytes);
    checkSize(rest);
    const { text, choices } = decodeText(rest, 'deck', encoding);
    const reading = orProblem(() => deckIn(text, fallbackName, pictures, matching));
    // The choice is offered only where it can matter: a wrong one may make a name too long, or split a row.
    const canBeRead = ({ encoding }: EncodingChoice): boolean =>
      parseDeck(rest, file, encoding, matching).deck !== null;
    return choices.length > 0 && (reading.deck || choices.some(canBeRead))
      ? { ...reading, encodings: choices }
      : reading;
  });
}

/** Reads a workbook, CSV or JSON. */
export async function readDeck(
  bytes: Uint8Array,
  file: string,
  encoding?: Encoding,
  matching?: Matching<string | number>,
): Promise<Reading> {
  if (!mayBeWorkbook(bytes)) return parseDeck(bytes, file, encoding, matching);
  try {
    const { csv, warnings } = await workbookAsCsv(bytes);
    const reading = parseDeck(Buffer.from(csv), file, encoding, matching);
    return { ...reading, warnings: [...warnings, ...reading.warnings] };
  } catch (error) {
    return asProblem(error);
  }
}

export async function checkDeckFile(
  path: string,
  encoding?: Encoding,
  matching?: Matching<string | number>,
): Promise<Reading> {
  try {
    return await readDeck(deckFileBytes(path), path, encoding, matching);
  } catch (error) {
    return asProblem(error);
  }
}
