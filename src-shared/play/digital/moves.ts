import { z } from 'zod';
import { colorSchema } from '../../game/deck-schema';
import { cardIdSchema as card, cardIdsSchema as cards, seatSchema } from '../table';
import { tagged } from '../../data/tagged';

export const moveSchema = z.discriminatedUnion('type', [
  tagged('bank', { card }),
  tagged('conjure', { card }),
  /** From the zone, or from the hand to conjure and capture at once. A null `pay` means as suggested. */
  tagged('capture', { card, color: colorSchema, pay: cards.nullable() }),
  tagged('moveWild', { card, color: colorSchema }),
  /** `target` is null for an attack on every opponent. */
  tagged('attack', {
    card,
    enhancements: cards,
    color: colorSchema.nullable(),
    target: seatSchema.nullable(),
  }),
  tagged('setWard', { card }),
  /** A trick, spell or deck card: the opponent whom it is aimed at, and a card for each of its targets. */
  tagged('cast', { card, target: seatSchema.nullable(), picks: cards }),
  tagged('discard', { card }),
  tagged('endTurn', {}),

  tagged('defend', { ward: card.nullable() }),
  /** Null lets the trick or spell through. */
  tagged('react', { reaction: card.nullable() }),
  /** Null means as suggested. */
  tagged('pay', { cards: cards.nullable() }),
  /** Some or all of the cards over the hand limit, or over the limit that a card sets. */
  tagged('discardDown', { cards }),
  tagged('pick', { card }),
  /** Ends a look at a hand. */
  tagged('goOn', {}),
  tagged('keep', { card }),
  tagged('summon', { color: colorSchema }),
  /** `endsGame` when nobody but bots would be left to play on. */
  tagged('concede', { endsGame: z.boolean() }),
]);

export type Move = z.infer<typeof moveSchema>;
export type MoveOf<T extends Move['type']> = Extract<Move, { type: T }>;

const PLAYS = ['bank', 'conjure', 'capture', 'moveWild', 'attack', 'setWard', 'cast', 'discard'] as const;

/** What a player does with a card on their own turn. The companion's plays go by the same names. */
export type PlayType = (typeof PLAYS)[number];
export type Play = MoveOf<PlayType>;

export function isPlay<Any extends { type: string }>(move: Any): move is Extract<Any, { type: PlayType }> {
  return (PLAYS as readonly string[]).includes(move.type);
}
