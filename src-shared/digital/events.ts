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

/** What happened, in the game's words. Only `drew` and `scried` hold anything private. */
export const eventSchema = z.discriminatedUnion('type', [
  tagged('initiative', { draws: z.array(z.strictObject({ seat, card })) }),
  tagged('dealt', { seat, count }),
  tagged('turnStarted', { seat, round: count }),
  tagged('drew', { seat, cards }),
  tagged('ranOut', { times: count, reshuffled: z.boolean() }),
  tagged('banked', { seat, card }),
  tagged('conjured', { seat, card }),
  tagged('captured', { seat, card, color, paid: cards }),
  tagged('wildMoved', { seat, card, color }),
  tagged('attacked', {
    seat,
    card,
    enhancements: cards,
    color: color.nullable(),
    power: count,
    targets: z.array(seat),
  }),
  tagged('defended', { seat, attacker: seat, ward: card.nullable(), strength: count, held: z.boolean() }),
  tagged('paid', { seat, to: seat.nullable(), amount: count, cards }),
  tagged('wardSet', { seat, card }),
  tagged('stole', { seat, card, from: seat, taken: card }),
  tagged('swapped', { seat, card, from: seat, given: card, taken: card }),
  tagged('usurped', { seat, card, from: seat, color, taken: cards }),
  tagged('resurrected', { seat, card, taken: card }),
  tagged('dispelled', { seat, card, from: seat, taken: card }),
  tagged('cast', { seat, card }),
  tagged('summoned', { seat, taken: card.nullable() }),
  tagged('scried', { seat, cards, kept: card.nullable() }),
  tagged('discarded', { seat, cards, reason: z.enum(['choice', 'handLimit', 'cataclysm']) }),
  tagged('cataclysm', { seat, card }),
  tagged('dropped', { seat, card }),
  tagged('wardsLost', { seat, cards }),
  tagged('setCompleted', { seat, color }),
  tagged('setBroken', { seat, color }),
  tagged('conceded', { seat }),
  tagged('turnEnded', { seat }),
  tagged('gameEnded', { result: resultSchema }),
]);

export type GameEvent = z.infer<typeof eventSchema>;

/** An event as one seat saw it: another's draw or scry is only a number of cards. */
export type SeenEvent =
  | GameEvent
  | { type: 'drewUnseen'; seat: number; count: number }
  | { type: 'scriedUnseen'; seat: number; count: number; kept: boolean };
