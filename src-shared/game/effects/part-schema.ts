import { z } from 'zod';
import { CARD_VERBS, CHOOSERS, CONDITIONS, COUNTS, FINDS, INTOS, REACHES, WHOS, type Part } from './parts';

const who = z.enum(WHOS);
const amount = z.int();
const counted = { amount, per: z.enum(COUNTS).optional() };
const onlyIf = z.enum(CONDITIONS).optional();
const move = { does: z.enum([...CARD_VERBS, 'give']), who, onlyIf, what: z.enum([...REACHES, 'hand']) };

/** Only a part's shape. `whyUnbuildable` says whether it makes sense. */
export const partSchema = z.union([
  z.strictObject({ ...move, which: z.enum(CHOOSERS).exclude(['all']), ...counted }),
  z.strictObject({ ...move, which: z.literal('all') }),
  z.strictObject({ does: z.literal('pay'), who, onlyIf, toYou: z.literal(true).optional(), ...counted }),
  z.strictObject({ does: z.enum(['draw', 'gainPlays', 'discardDown', 'scry']), who, onlyIf, ...counted }),
  z.strictObject({
    does: z.literal('recover'),
    who,
    onlyIf,
    finds: z.enum(FINDS),
    into: z.enum(INTOS),
    amount,
  }),
  z.strictObject({
    does: z.enum(['swap', 'swapHands', 'summon', 'unveil', 'look', 'skip', 'pass']),
    who,
    onlyIf,
  }),
  z.strictObject({
    does: z.literal('stop'),
    who,
    kinds: z
      .array(z.enum(['trick', 'spell']))
      .max(2)
      .refine((kinds) => ['trick', 'spell', 'trick,spell'].includes(kinds.join())),
  }),
]) as z.ZodType as z.ZodType<Part>;
