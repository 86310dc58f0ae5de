import { z } from 'zod';
import { colorSchema as color } from '../deck-schema';
import {
  cardIdSchema as card,
  cardIdsSchema as cards,
  countSchema as count,
  resultSchema,
  seatSchema as seat,
} from '../table';

function event<T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
): z.ZodObject<{ type: z.ZodLiteral<T> } & S, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape });
}

/** What happened, in the game's words. Only `drew` and `scried` hold anything private. */
export const eventSchema = z.discriminatedUnion('type', [
  event('initiative', { draws: z.array(z.strictObject({ seat, card })) }),
  event('dealt', { seat, count }),
  event('turnStarted', { seat, round: count }),
  event('drew', { seat, cards }),
  event('ranOut', { times: count, reshuffled: z.boolean() }),
  event('banked', { seat, card }),
  event('conjured', { seat, card }),
  event('captured', { seat, card, color, paid: cards }),
  event('wildMoved', { seat, card, color }),
  event('attacked', {
    seat,
    card,
    enhancements: cards,
    color: color.nullable(),
    power: count,
    targets: z.array(seat),
  }),
  event('defended', { seat, attacker: seat, ward: card.nullable(), strength: count, held: z.boolean() }),
  event('paid', { seat, to: seat.nullable(), amount: count, cards }),
  event('wardSet', { seat, card }),
  event('stole', { seat, card, from: seat, taken: card }),
  event('swapped', { seat, card, from: seat, given: card, taken: card }),
  event('usurped', { seat, card, from: seat, color, taken: cards }),
  event('resurrected', { seat, card, taken: card }),
  event('dispelled', { seat, card, from: seat, taken: card }),
  event('cast', { seat, card }),
  event('summoned', { seat, taken: card.nullable() }),
  event('scried', { seat, cards, kept: card.nullable() }),
  event('discarded', { seat, cards, reason: z.enum(['choice', 'handLimit', 'cataclysm']) }),
  event('cataclysm', { seat, card }),
  event('dropped', { seat, card }),
  event('wardsLost', { seat, cards }),
  event('setCompleted', { seat, color }),
  event('setBroken', { seat, color }),
  event('conceded', { seat }),
  event('turnEnded', { seat }),
  event('gameEnded', { result: resultSchema }),
]);

export type GameEvent = z.infer<typeof eventSchema>;

/** An event as one seat saw it: another's draw or scry is only a number of cards. */
export type SeenEvent =
  | GameEvent
  | { type: 'drewUnseen'; seat: number; count: number }
  | { type: 'scriedUnseen'; seat: number; count: number; kept: boolean };
