import type { Phrase } from '../text/phrase';

/** With its message in English, this is the command line's JSON: add to it, but never rename or remove. */
export interface FileProblem {
  /** The whole sentence, with its place. */
  message: Phrase;
  /** As a spreadsheet counts: the file's first row is 1. */
  row?: number;
  /** Its place in a JSON file's list, from 1. */
  card?: number;
  /** The heading or key, as the file writes it. */
  column?: string;
}
