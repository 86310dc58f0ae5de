import { z } from 'zod';
import { MAX_PLAYERS } from '../game/house-rules';
import { houseRulesSchema } from '../game/house-rules-schema';
import { handicapSchema } from '../play/handicap';

/** By seat. */
export const handicapsSchema = z.array(handicapSchema.nullable()).max(MAX_PLAYERS);

/** What both modes' set-ups have. */
export const setupSchema = z.strictObject({
  rules: houseRulesSchema,
  handicaps: handicapsSchema.optional(),
  /** Which preset is meant, where several hold these rules. */
  presetId: z.string().max(100).optional(),
  /** How a remembered set-up differs from the game that it was remembered from. Starting a game ignores it. */
  notice: z.enum(['deckDeleted', 'presetDeleted', 'bothDeleted', 'newEdition']).optional(),
});
export type SetupNotice = z.infer<typeof setupSchema>['notice'];
