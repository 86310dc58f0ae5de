// What the balance lab finds. `Health` is also the command line's JSON: add to it, but never rename or remove.
import { z } from 'zod';
import { colorSchema } from '../game/deck-schema';
import type { Phrase } from '../text/phrase';
import { HABITS, type LabSetup, type Side } from './lab';

const number = z.number();
/** `rate` is hits out of `of`, and lies between `low` and `high` with 95% confidence. */
const share = z.object({ rate: number, low: number, high: number, of: number });
/** Null if there was nothing to count. */
const anyShare = share.nullable();
/** `margin` is half of the 95% interval. */
const mean = z.object({ mean: number, margin: number });

const card = z.object({
  name: z.string(),
  /** How often players won after drawing it, and after using it. */
  drawn: anyShare,
  used: anyShare,
  /** For an action card: of those that left a hand with their action, the share played for it. */
  playedForAction: anyShare,
});

const habits = z.object({
  /** Each habit's wins against one Adept. A game with no winner counts for neither. */
  wins: z.record(z.enum(HABITS), anyShare),
  /** Games between six hoarders, or as many as the deck can deal to, that ended by sets. */
  hoardersFinish: share,
});

/** How the games look to someone who watches the table. */
const table = z.object({
  /** Cards in the partition zone, and in all collections, as a turn ends. */
  inZone: mean,
  inCollections: mean,
  /** In a game: cards discarded by choice, or conjured and never captured by their conjurer. */
  shed: mean,
  wildsAbandoned: mean,
  /** In a game: turns that end with a set in the zone that the player had the mana and the plays for. */
  setsLeftLying: mean,
  /** Of wins by sets, those whose winner lacked two sets or more as their turn before ended. */
  winsFromNowhere: anyShare,
});

export const TABLE_MEANS = ['inZone', 'inCollections', 'shed', 'wildsAbandoned', 'setsLeftLying'] as const;

const health = z.object({
  games: number,
  /** Each round, and how many games ended in it. */
  lengths: z.array(z.tuple([number, number])),
  medianRounds: number,
  p95Rounds: number,
  meanRounds: mean,
  endings: z.object({ sets: share, dusk: share, unfinished: share }),
  /** Wins by seat, clockwise from the dealer. */
  seats: z.array(share),
  /** How often any one player won: what a seat or a card with no edge would show. */
  evenShare: number,
  /** Of the games won by sets, those with this color among the winner's. */
  colors: z.record(colorSchema, anyShare),
  cards: z.array(card),
  /** Of the colors, and of the wilds, that left a hand: those that went to the table and not the discard pile. */
  colorsLaid: anyShare,
  wildsLaid: anyShare,
  /** In a game: discards by choice, and captures of a card that had lain in the zone since an earlier turn. */
  discards: mean,
  zoneCaptures: mean,
  /** Missing from runs that version 1 kept. */
  table: table.optional(),
  habits: habits.nullable(),
});

/** `other` is null with nothing to compare, or when the two sides are the same. */
export const labReportSchema = z.object({ deck: health, other: health.nullable() });

export type Share = z.infer<typeof share>;
export type Mean = z.infer<typeof mean>;
export type TableFindings = z.infer<typeof table>;
export type Health = z.infer<typeof health>;
export type Findings = Omit<Health, 'habits'>;
export type LabReport = z.infer<typeof labReportSchema>;

export interface LabRun {
  id: string;
  startedAt: number;
  setup: LabSetup;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  /** Null until the first games are in. */
  report: LabReport | null;
  /** The round that a long game has reached, while the run waits for it. */
  round?: number;
  /** Why it is not among the past runs. */
  unsaved?: Phrase;
}

export type LabProgress = Omit<LabRun, 'setup' | 'startedAt'>;

/** One line of the list of past runs. */
export interface PastRun {
  id: string;
  startedAt: number;
  /** Empty if the run is damaged. */
  sides: Side[];
  games: number;
  players: number;
}

/** The tested side, and the other one if it was played. */
export function sidesOf({ setup: { deck, rules, other }, report }: LabRun): Side[] {
  return other && report?.other ? [{ deck, rules }, other] : [{ deck, rules }];
}
