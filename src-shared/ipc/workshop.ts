import { z } from 'zod';
import { deckSchema } from '../deck-schema';
import { houseRulesSchema } from '../house-rules-schema';
import { PRESET_LIMITS, type Preset } from '../workshop/presets';
import type { SavedDeck } from '../workshop/saved-deck';
import { call } from './call';

const identified = z.strictObject({ id: z.uuid() });

export const workshopCalls = {
  /** The user's own, oldest first. */
  'workshop.presets': call<Preset[]>()(z.null()),
  /** Adds or replaces. Replies with all of them. */
  'workshop.savePreset': call<Preset[]>()(
    identified.extend({ name: z.string().max(PRESET_LIMITS.name), rules: houseRulesSchema }),
  ),
  'workshop.deletePreset': call<Preset[]>()(identified),

  /** The user's own, oldest first. */
  'workshop.decks': call<SavedDeck[]>()(z.null()),
  /** Adds a deck, with a number after its name if that is taken. */
  'workshop.addDeck': call<SavedDeck>()(deckSchema),
  'workshop.saveDeck': call()(identified.extend({ deck: deckSchema })),
  'workshop.deleteDeck': call()(identified),
};

export type WorkshopPushes = Record<never, never>;
