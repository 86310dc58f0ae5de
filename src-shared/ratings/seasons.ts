import { z } from 'zod';
import type { PlayerProfile, Tally } from '../library/statistics';
import { msg, type Message, type Phrase } from '../text/phrase';
import type { Rating } from './ratings';

export const MAX_SEASON_NAME = 60;
const daySchema = z.union([z.iso.date(), z.literal('')]);

export const seasonSchema = z.strictObject({
  id: z.uuid(),
  name: z.string().max(MAX_SEASON_NAME),
  /** Its first and last days. Empty for no limit. */
  first: daySchema,
  last: daySchema,
  /** Empty for everyone. */
  playerIds: z.array(z.uuid()).max(1000),
  withBots: z.boolean(),
});
export type Season = z.infer<typeof seasonSchema>;

/** A season's id, or one of the two sets of standings that need no set-up. */
export const standingsIdSchema = z.union([z.enum(['tonight', 'allTime']), z.uuid()]);

export interface Standing extends PlayerProfile, Tally {
  /** From 1. Those who are level share one. */
  place: number;
  points: number;
  /** After their last game up to the end of the period. Null if they had played none by then. */
  rating: Rating | null;
  /** Of the rating, by the games that count here. */
  change: number;
}

export interface Standings {
  title: Phrase;
  games: number;
  rows: Standing[];
}

export function seasonProblem({ name, first, last, playerIds, withBots }: Season): Message | null {
  if (!name.trim()) return msg('standings.problem.noName');
  if (!daySchema.safeParse(first).success || !daySchema.safeParse(last).success)
    return msg('standings.problem.year');
  if (first && last && last < first) return msg('standings.problem.backwards');
  if (playerIds.length === 1 && !withBots) return msg('standings.problem.alone');
  return null;
}

/** "4", "4.5", "2.33". */
export function pointsInWords(points: number, locale: string): string {
  return points.toLocaleString(locale, { maximumFractionDigits: 2, useGrouping: false });
}
