import type { Phrase } from '../text/phrase';

/** What became of the games in a file. */
export interface Arrivals {
  added: number;
  /** The file had moves that the library's copy lacked. */
  updated: number;
  /** The two copies had gone different ways, so both are kept. */
  keptBoth: number;
  /** It had been deleted. */
  restored: number;
  alreadyHere: number;
}

export interface FileImport extends Arrivals {
  /** Its name, without the folder. */
  file: string;
  /** Games whose note in the file differs from the library's, which was kept. */
  notesLeftOut: number;
  problem: Phrase | null;
}

export interface ExportReport {
  file: string;
  games: number;
  /** Games left out because their logs cannot be read. */
  unreadable: number;
  /** Daily deals and ladder games left out because they are not over. */
  inPlay: number;
}

export interface TransferProgress {
  stage: 'checking' | 'importing' | 'exporting';
  file: string;
  games: number;
  /** From 0 to 1, within the stage. */
  share: number;
}
