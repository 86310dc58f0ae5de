import { z } from 'zod';
import { MIN_PLAYERS } from '../game/house-rules';
import { sideSchema } from '../workshop/lab-schema';
import { call } from './call';
import { handicapsSchema } from './setup';

/** `handicaps` has an entry for every seat. */
const handicapTableSchema = sideSchema.extend({ handicaps: handicapsSchema.min(MIN_PLAYERS) });
export type HandicapTable = z.infer<typeof handicapTableSchema>;

export interface HandicapWorth {
  games: number;
  /** Of those games, the part that each seat won. */
  shares: number[];
}

export const handicapsCalls = {
  /** Replies with null if it is stopped, as it is by the next one. */
  'handicaps.worth': call<HandicapWorth | null>()(handicapTableSchema),
  'handicaps.stop': call()(z.null()),
};
