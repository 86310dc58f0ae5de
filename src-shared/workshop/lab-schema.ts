import { z } from 'zod';
import { deckSchema } from '../game/deck-schema';
import { MAX_PLAYERS, MIN_PLAYERS } from '../game/house-rules';
import { houseRulesSchema } from '../game/house-rules-schema';
import { LAB_BOTS, LAB_GAMES, type LabSetup } from './lab';

export const sideSchema = z.strictObject({ deck: deckSchema, rules: houseRulesSchema });

export const labSetupSchema = sideSchema.extend({
  other: sideSchema.nullable().default(null),
  players: z.int().min(MIN_PLAYERS).max(MAX_PLAYERS),
  games: z
    .int()
    .min(1)
    .max(Math.max(...LAB_GAMES)),
  bot: z.enum(LAB_BOTS),
  habits: z.boolean().default(false),
}) satisfies z.ZodType<LabSetup>;
