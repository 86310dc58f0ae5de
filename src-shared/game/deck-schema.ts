// A check of our own gives its reason as a phrase, in `params.why`.
import { z } from 'zod';
import { DECK_LIMITS, type Card, type Deck } from './cards';
import { TABLE_KINDS, type Effect } from './effects/effect';
import { COLORS, type SetSizes } from './colors';
import { EFFECTS, type Definition } from './effects/definitions';
import { BUILT_KINDS, MOST_PARTS, whyUnbuildable } from './effects/grammar';
import { partSchema } from './effects/part-schema';
import { PICTURE_ID } from './pictures';
import { tagged } from '../data/tagged';
import { msg } from '../text/phrase';

export const colorSchema = z.enum(COLORS);
const amount = z.int().min(0).max(DECK_LIMITS.number);
const name = z.string().min(1).max(DECK_LIMITS.name);

const EFFECT_FIELDS: Record<string, z.ZodType> = {
  color: colorSchema,
  cost: amount,
  targets: z.enum(['one', 'all']),
  kind: z.enum(TABLE_KINDS),
  text: z.string().max(DECK_LIMITS.text),
};

const builtSchema = tagged('built', {
  kind: z.enum(BUILT_KINDS),
  steps: z.array(partSchema).max(MOST_PARTS),
}).superRefine((effect, context) => {
  const why = whyUnbuildable(effect);
  if (why) context.addIssue({ code: 'custom', params: { why } });
});

const attackStepsSchema = z
  .array(partSchema)
  .min(1)
  .max(MOST_PARTS)
  .superRefine((steps, context) => {
    const why = whyUnbuildable({ kind: 'attack', steps });
    if (why) context.addIssue({ code: 'custom', params: { why } });
  });

const twoColorsSchema = z
  .tuple([colorSchema, colorSchema])
  .refine(([one, other]) => one !== other, { params: { why: msg('deckFile.card.twoColors') } });

/** An effect has the fields of its sample, and its amount. */
function schemaOf({ sample: { type, ...fields }, amount }: Definition): z.ZodObject {
  if (type === 'built') return builtSchema;
  const shape = Object.fromEntries(Object.keys(fields).map((key) => [key, EFFECT_FIELDS[key]]));
  if (amount) {
    const number = z.int().min(amount.min).max(amount.max);
    shape[amount.key] = amount.optional ? number.optional() : number;
  }
  if (type === 'attack') shape.steps = attackStepsSchema.optional();
  if (type === 'wild') shape.colors = twoColorsSchema.optional();
  return tagged(type, shape);
}

const [first, ...others] = Object.values(EFFECTS).map(schemaOf);
export const effectSchema = z.discriminatedUnion('type', [
  first,
  ...others,
]) as z.ZodType as z.ZodType<Effect>;

export const pictureIdSchema = z.string().regex(PICTURE_ID);

const cardFields = { name, value: amount, effect: effectSchema, picture: pictureIdSchema.optional() };

export const cardSchema: z.ZodType<Card> = z.strictObject(cardFields);

/** A card that a table played without saying which it was has no name. */
export const faceSchema: z.ZodType<Card> = z.strictObject({ ...cardFields, name: name.or(z.literal('')) });

export const setSizesSchema: z.ZodType<SetSizes> = z.record(
  colorSchema,
  z.int().min(1).max(DECK_LIMITS.setSize),
);

export const deckSchema: z.ZodType<Deck> = z.strictObject({
  name,
  setSizes: setSizesSchema,
  manaOnly: z.array(name).max(DECK_LIMITS.cards).optional(),
  cards: z
    .array(z.strictObject({ ...cardFields, copies: z.int().min(1).max(DECK_LIMITS.cards) }))
    .max(DECK_LIMITS.cards)
    .refine((entries) => entries.reduce((sum, entry) => sum + entry.copies, 0) <= DECK_LIMITS.cards, {
      params: { why: msg('deckFile.tooManyCards', { most: DECK_LIMITS.cards }) },
    }),
});
