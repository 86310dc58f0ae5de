import { z } from 'zod';
import { ACTION_KINDS, DECK_LIMITS, type Card, type Deck, type Effect } from './cards';
import { COLORS, type SetSizes } from './colors';

export const colorSchema = z.enum(COLORS);
const amount = z.int().min(0).max(DECK_LIMITS.number);
const positive = amount.min(1);
const fewCards = z.int().min(1).max(DECK_LIMITS.draw);
const name = z.string().min(1).max(DECK_LIMITS.name);

export const effectSchema: z.ZodType<Effect> = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.enum(['mana', 'steal', 'swap', 'usurp', 'resurrection', 'summon', 'dispel', 'eclipse', 'rift']),
  }),
  z.strictObject({ type: z.literal('color'), color: colorSchema, cost: amount }),
  z.strictObject({ type: z.literal('wild'), cost: amount }),
  z.strictObject({ type: z.literal('attack'), power: positive, targets: z.enum(['one', 'all']) }),
  z.strictObject({ type: z.literal('amplify'), power: positive }),
  z.strictObject({ type: z.literal('echo'), factor: z.int().min(2).max(DECK_LIMITS.factor) }),
  z.strictObject({ type: z.literal('ward'), color: colorSchema, strength: amount }),
  z.strictObject({ type: z.literal('insight'), draw: fewCards }),
  z.strictObject({ type: z.literal('scry'), look: fewCards }),
  z.strictObject({ type: z.literal('drought'), mana: positive }),
  z.strictObject({ type: z.literal('tempest'), keep: amount }),
  z.strictObject({
    type: z.literal('tableOnly'),
    kind: z.enum([...ACTION_KINDS, 'cataclysm']),
    text: z.string().max(DECK_LIMITS.text),
  }),
]);

const cardFields = { name, value: amount, effect: effectSchema };

export const cardSchema: z.ZodType<Card> = z.strictObject(cardFields);

export const setSizesSchema: z.ZodType<SetSizes> = z.record(
  colorSchema,
  z.int().min(1).max(DECK_LIMITS.setSize),
);

export const deckSchema: z.ZodType<Deck> = z.strictObject({
  name,
  setSizes: setSizesSchema,
  cards: z
    .array(z.strictObject({ ...cardFields, copies: z.int().min(1).max(DECK_LIMITS.cards) }))
    .max(DECK_LIMITS.cards)
    .refine((entries) => entries.reduce((sum, entry) => sum + entry.copies, 0) <= DECK_LIMITS.cards, {
      message: `A deck holds at most ${DECK_LIMITS.cards} cards`,
    }),
});
