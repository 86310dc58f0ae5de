import { z } from 'zod';
import { colorSchema } from '../deck-schema';
import { cardIdSchema as card, cardIdsSchema as cards, seatSchema } from '../table';

export const moveSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('bank'), card }),
  z.strictObject({ type: z.literal('conjure'), card }),
  /** From the zone, or from the hand to conjure and capture at once. A null `pay` means as suggested. */
  z.strictObject({ type: z.literal('capture'), card, color: colorSchema, pay: cards.nullable() }),
  z.strictObject({ type: z.literal('moveWild'), card, color: colorSchema }),
  /** `target` is null for an attack on every opponent. */
  z.strictObject({
    type: z.literal('attack'),
    card,
    enhancements: cards,
    color: colorSchema.nullable(),
    target: seatSchema.nullable(),
  }),
  z.strictObject({ type: z.literal('setWard'), card }),
  z.strictObject({ type: z.literal('steal'), card, take: card }),
  z.strictObject({ type: z.literal('swap'), card, give: card, take: card }),
  z.strictObject({ type: z.literal('usurp'), card, target: seatSchema, color: colorSchema }),
  z.strictObject({ type: z.literal('resurrect'), card, take: card }),
  z.strictObject({ type: z.literal('dispel'), card, take: card }),
  /** Summon, Insight or Scry: the cards that need no target. */
  z.strictObject({ type: z.literal('cast'), card }),
  z.strictObject({ type: z.literal('discard'), card }),
  z.strictObject({ type: z.literal('endTurn') }),

  z.strictObject({ type: z.literal('defend'), ward: card.nullable() }),
  /** Null means as suggested. */
  z.strictObject({ type: z.literal('pay'), cards: cards.nullable() }),
  /** Some or all of the cards over the hand limit or a Tempest's. */
  z.strictObject({ type: z.literal('discardDown'), cards }),
  z.strictObject({ type: z.literal('drop'), card }),
  z.strictObject({ type: z.literal('keep'), card }),
  z.strictObject({ type: z.literal('summon'), color: colorSchema }),
  /** `endsGame` when nobody but bots would be left to play on. */
  z.strictObject({ type: z.literal('concede'), endsGame: z.boolean() }),
]);

export type Move = z.infer<typeof moveSchema>;
export type MoveOf<T extends Move['type']> = Extract<Move, { type: T }>;
