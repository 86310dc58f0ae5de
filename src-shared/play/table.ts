import { z } from 'zod';
import { colorSchema, faceSchema } from '../game/deck-schema';
import { MAX_PLAYERS } from '../game/house-rules';
import { handicapSchema } from './handicap';

/** Seats count clockwise from 0. */
export type Seat = number;

export const seatSchema = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);
export const cardIdSchema = z.int().min(0).max(99_999);
export const cardIdsSchema = z.array(cardIdSchema).max(2000);
export const anyCardSchema = z.union([cardIdSchema, faceSchema]);
export const seatsSchema = z.array(seatSchema).max(MAX_PLAYERS);
export const countSchema = z.int().min(0);

/** How an attack was answered: with no ward, with one that was too weak, or with one that held. */
export const wardingSchema = z.enum(['none', 'breached', 'held']);
export type Warding = z.infer<typeof wardingSchema>;

/** `color` is the card's own, or the one that a wild stands for (R10). */
const collectedSchema = z.strictObject({ card: cardIdSchema, color: colorSchema });
export type Collected = Readonly<z.infer<typeof collectedSchema>>;

const conjuredSchema = z.strictObject({
  card: cardIdSchema,
  /** Null for a card that is free to all, as it is once a claim has ended (R5). */
  by: seatSchema.nullable(),
  /** Conjured in this turn. */
  fresh: z.boolean(),
});
export type Conjured = Readonly<z.infer<typeof conjuredSchema>>;

export const holdingsSchema = z.strictObject({
  pool: cardIdsSchema,
  collection: z.array(collectedSchema),
  wards: cardIdsSchema,
  /** Conceded or left. */
  out: z.boolean(),
  /** Turns to be skipped (R33). Left out if there are none. */
  skips: z.int().min(1).max(9999).optional(),
  /** R39. Left out if there is none. */
  handicap: handicapSchema.optional(),
});
/** What lies in front of one player. */
export type Holdings = z.infer<typeof holdingsSchema>;

export const resultSchema = z.strictObject({
  /** `conceded`: the last person gave up among several bots. `called`: a table ended its game by hand. */
  reason: z.enum(['sets', 'forfeit', 'dusk', 'conceded', 'called']),
  winners: seatsSchema,
});
export type Result = z.infer<typeof resultSchema>;

/** The part of a stored position that both modes share: everything that lies face up. */
export const tablePositionSchema = z.strictObject({
  seats: z.array(holdingsSchema).max(MAX_PLAYERS),
  zone: z.array(conjuredSchema),
  dealer: seatSchema,
  active: seatSchema,
  round: countSchema,
  playsUsed: countSchema,
  /** Beyond the turn's own, from cards. */
  playsGained: countSchema,
  runOuts: countSchema,
  result: resultSchema.nullable(),
});
export type TablePosition = z.infer<typeof tablePositionSchema>;
