import type { Deck } from '../game/cards';
import type { Encoding, EncodingChoice } from '../app/encodings';
import { MEGABYTE } from '../game/pictures';
import type { Phrase } from '../text/phrase';
import type { FileProblem } from './file-problem';
import type { Matching, MatchPreview } from './matching';
import type { SavedDeck } from './saved-deck';

/** What a JSON deck file gives as its `format`. */
export const JSON_FORMAT = 'coloris-arcanum-deck';
export const DECK_FORMAT_VERSION = 3;

export const DECK_FORMATS = ['json', 'csv'] as const;
export type DeckFormat = (typeof DECK_FORMATS)[number];

/** `withPictures` has room for a deck's pictures in base64. `bytes` holds for the rest of such a file. */
export const FILE_LIMITS = {
  bytes: MEGABYTE,
  withPictures: 50 * MEGABYTE,
  rows: 5000,
  problems: 50,
} as const;

/** `cellBytes` is for the sheets' XML, unpacked. The card list in it is then held to `FILE_LIMITS`. */
export const WORKBOOK_LIMITS = { cellBytes: 10 * MEGABYTE, sheets: 30 } as const;

/** A file with any problem gives no deck. Warnings are about what was left out or looks odd. */
export type DeckReading = ({ deck: Deck; problems: [] } | { deck: null; problems: FileProblem[] }) & {
  warnings: Phrase[];
  /** Only if the file's encoding is not certain: the ways to read it, starting with the one used. */
  encodings?: EncodingChoice[];
};

export interface DeckFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
  /** In place of `bytes`, for a file that may be too large to send. */
  path?: string;
  /** The user's choice. Without one it is worked out. */
  encoding?: Encoding;
  /** For a spreadsheet with other headings. */
  matching?: Matching;
}

export interface DeckImport {
  file: string;
  /** Null if there are problems, or the encoding has yet to be chosen. */
  saved: SavedDeck | null;
  problems: FileProblem[];
  warnings: Phrase[];
  /** The file is to be imported again, with one of these encodings. */
  unsure: { source: DeckFile; encodings: EncodingChoice[] } | null;
  /** A spreadsheet with problems, which matching its columns may mend. `isForeign` if it is not in our format at all. */
  unmatched: { source: DeckFile; preview: MatchPreview; isForeign: boolean } | null;
}
