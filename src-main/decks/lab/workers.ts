// What the lab and its workers say to each other.
import type { LabSetup } from '@shared/workshop/lab';
import type { Sums } from './experiment';

export const REPORT_EVERY_MS = 300;

export interface Job {
  setup: LabSetup;
  /** Shared by a run's workers, so that one long game holds up no other. */
  nextDeal: Int32Array;
}

/** The deals played since the last news, or the round that a long game has reached. */
export type News = { sums: Sums } | { round: number };
