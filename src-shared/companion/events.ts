import { z } from 'zod';
import { colorSchema as color } from '../deck-schema';
import {
  cardIdSchema as card,
  cardIdsSchema as cards,
  countSchema as count,
  resultSchema,
  seatSchema as seat,
} from '../table';
import { tagged } from '../tagged';
import { capturePlaySchema, discardPlaySchema } from './our-cards';
import {
  cardNameSchema,
  groundSchema,
  levelSchema,
  placeSchema,
  seatsSchema,
  tableRulingSchema,
} from './position';

/** The name of the action card that was played, if it has one. */
const using = cardNameSchema.nullable();
const debt = { seat, to: seat.nullable(), amount: count };

/** What happened at the table. This shape is stored. */
export const companionEventSchema = z.discriminatedUnion('type', [
  tagged('initiative', { highest: seatsSchema, value: count }),
  tagged('began', { seat }),
  tagged('turnStarted', { seat, round: count, draw: count }),
  tagged('banked', { seat, card }),
  tagged('conjured', { seat, card }),
  tagged('captured', { seat, card, color, paid: cards }),
  tagged('wildMoved', { seat, card, color }),
  tagged('attacked', {
    seat,
    using: z.array(cardNameSchema),
    color: color.nullable(),
    power: count,
    targets: seatsSchema,
  }),
  tagged('defended', { seat, attacker: seat, using, held: z.boolean(), amount: count }),
  tagged('owed', debt),
  tagged('parked', debt),
  tagged('waived', debt),
  tagged('paid', { ...debt, cards }),
  tagged('wardSet', { seat, card }),
  tagged('stole', { seat, using, from: seat, taken: card }),
  tagged('swapped', { seat, using, from: seat, given: card, taken: card }),
  tagged('usurped', { seat, using, from: seat, color }),
  tagged('resurrected', { seat, using, taken: card }),
  tagged('dispelled', { seat, using, from: seat, taken: card }),
  tagged('played', { seat, using, free: z.boolean() }),
  tagged('discarded', { seat }),
  tagged('cataclysm', { using }),
  tagged('lost', { seat, cards }),
  tagged('ranOut', { times: count }),
  tagged('handMarked', { seat, empty: z.boolean() }),
  tagged('left', { seat }),
  tagged('moved', {
    card,
    from: placeSchema.nullable(),
    to: placeSchema.nullable(),
    correction: z.boolean(),
  }),
  tagged('revalued', { card }),
  tagged('turnSet', { seat, playsUsed: count, round: count, runOuts: count }),
  tagged('levelSet', { level: levelSchema }),
  tagged('learned', {}),
  tagged('answered', { answer: z.union([capturePlaySchema, discardPlaySchema]) }),
  tagged('overruled', { ground: groundSchema, message: z.string().max(2000), forGame: z.boolean() }),
  tagged('enforced', { ground: groundSchema }),
  tagged('ruled', tableRulingSchema.shape),
  tagged('setCompleted', { seat, color }),
  tagged('setBroken', { seat, color }),
  tagged('gameEnded', { result: resultSchema }),
]);
export type CompanionEvent = z.infer<typeof companionEventSchema>;
