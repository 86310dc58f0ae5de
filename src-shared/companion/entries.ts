import { z } from 'zod';
import { cardSchema as face, colorSchema as color } from '../deck-schema';
import { MAX_PLAYERS } from '../house-rules';
import { cardIdSchema as card, cardIdsSchema as cards, countSchema, seatSchema as seat } from '../table';
import { tagged } from '../tagged';
import { amountSchema as amount, capturePlaySchema, discardPlaySchema, ourCardsSchema } from './our-cards';
import {
  groundSchema,
  levelSchema,
  owedSchema as owed,
  placeSchema,
  seatsSchema,
  tableRulingSchema,
} from './position';

/** A card that is on the table, by its id, or one from a hand, by what is printed on it. */
const anyCard = z.union([card, face]);
export type AnyCard = z.infer<typeof anyCard>;
/** The action card that was played, if it has a name. */
const using = face.nullable();
const debt = countSchema;

/** What people report. Wherever cards are paid or lost, null means as suggested. */
export const entrySchema = z.discriminatedUnion('type', [
  tagged('bank', { seat, card: face }),
  tagged('conjure', { seat, card: face }),
  tagged('capture', { seat, card: anyCard, color, pay: cards.nullable() }),
  tagged('moveWild', { seat, card, color }),
  /** A null `target` is every opponent. A null `power` is worked out from the cards (R13). */
  tagged('attack', {
    seat,
    using,
    enhancements: z.array(using).max(20),
    color: color.nullable(),
    target: seat.nullable(),
    power: owed.nullable(),
  }),
  tagged('setWard', { seat, card: face }),
  tagged('steal', { seat, using, take: card }),
  tagged('swap', { seat, using, give: card, take: card }),
  tagged('usurp', { seat, using, target: seat, color }),
  tagged('resurrect', { seat, using, take: card }),
  tagged('dispel', { seat, using, take: card }),
  /** An action that changes nothing face up. */
  tagged('play', { seat, card: z.union([face, z.enum(['deck', 'action'])]) }),
  tagged('discard', { seat }),

  /** A null `outcome` is worked out from the ward (R14). `amount` is what the loser then owes. */
  tagged('defend', {
    debt,
    ward: anyCard.nullable(),
    outcome: z.strictObject({ held: z.boolean(), amount: owed }).nullable(),
  }),
  tagged('pay', { debt, cards: cards.nullable() }),
  tagged('owe', { seat, to: seat.nullable(), amount: owed }),
  tagged('park', { debts: z.array(debt).min(1).max(1000) }),
  tagged('waive', { debt }),
  /** `mana` is what an unnamed cataclysm takes from each pool. */
  tagged('cataclysm', { using, mana: amount, lost: cards.nullable(), colorsTo: z.enum(['zone', 'discard']) }),

  tagged('initiative', { draws: z.array(z.strictObject({ seat, value: amount })).max(MAX_PLAYERS) }),
  tagged('begin', { dealer: seat }),
  tagged('endTurn', {}),
  tagged('markHand', { seat, empty: z.boolean() }),
  tagged('runOut', {}),
  tagged('leave', { seat }),
  tagged('win', { seat }),
  tagged('dusk', {}),
  tagged('end', { winners: seatsSchema }),

  /** A null `to` is off the table. */
  tagged('move', { card: anyCard, to: placeSchema.nullable(), correction: z.boolean() }),
  /** `action` marks a pooled card as an action card, or as plain mana. */
  tagged('revalue', { card, cost: amount, value: amount, action: z.boolean().optional() }),
  tagged('setTurn', { active: seat, playsUsed: amount, round: owed.min(1), runOuts: amount }),
  tagged('setLevel', { level: levelSchema }),
  tagged('learn', { ourCards: ourCardsSchema }),
  tagged('enforce', { ground: groundSchema }),
  tagged('rule', tableRulingSchema.shape),
]);
export type Entry = z.infer<typeof entrySchema>;
export type EntryOf<T extends Entry['type']> = Extract<Entry, { type: T }>;

/** An entry, with the table's answers to whatever the referee said about it. This shape is stored. */
export const reportSchema = z.strictObject({
  entry: entrySchema,
  /** First pass the turn to whoever made the play. */
  passTurn: z.boolean().optional(),
  allow: z
    .array(z.strictObject({ ground: groundSchema, forGame: z.boolean() }))
    .max(50)
    .optional(),
  capturePlay: capturePlaySchema.optional(),
  discardPlay: discardPlaySchema.optional(),
});
export type Report = z.infer<typeof reportSchema>;
