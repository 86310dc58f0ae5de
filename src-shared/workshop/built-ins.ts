// The decks and house rules that come with the app. Their ids are stored, and so never change.
import { FIRST_EDITION_DECK } from '../game/first-edition-deck';
import { DEFAULT_RULES, EDITION_RULES, type Edition, type HouseRules } from '../game/house-rules';
import { SAMPLE_DECK } from '../game/sample-deck';
import { SECOND_EDITION_DECK } from '../game/second-edition-deck';
import { STANDARD_DECK } from '../game/standard-deck';
import type { Preset } from './presets';
import type { SavedDeck } from './saved-deck';

/** An edition is a deck and rulings that were made for each other. */
export const EDITION_DECKS: Record<Edition, SavedDeck> = {
  third: { id: 'third-edition', deck: STANDARD_DECK },
  second: { id: 'second-edition', deck: SECOND_EDITION_DECK },
  first: { id: 'first-edition', deck: FIRST_EDITION_DECK },
};
const EDITION_PRESETS: Record<Edition, Preset> = {
  third: { id: 'third-edition', name: 'Default rules', rules: DEFAULT_RULES },
  second: { id: 'second-edition', name: 'Second edition', rules: EDITION_RULES.second },
  first: { id: 'first-edition', name: 'First edition', rules: EDITION_RULES.first },
};

function variant(id: string, name: string, changes: Partial<HouseRules>): Preset {
  return { id, name, rules: { ...DEFAULT_RULES, ...changes } };
}

export const BUILT_IN_DECKS: readonly SavedDeck[] = [
  ...Object.values(EDITION_DECKS),
  { id: 'built-cards', deck: SAMPLE_DECK },
];

export const BUILT_IN_PRESETS: readonly Preset[] = [
  EDITION_PRESETS.third,
  variant('quick', 'Quick game', { setsToWin: 2, draw: 3 }),
  variant('long', 'Long game', { setsToWin: 4 }),
  variant('gentle', 'Gentle', { handLimit: 9, captureBy: 'conjurer', discardPlay: 'free' }),
  variant('cutthroat', 'Cutthroat', { playsPerTurn: 4, lostAttackCost: 0, capturePlay: 'never' }),
  variant('strict', 'Strict', { capturePlay: 'always', wildSets: 'needsRealCard' }),
  variant('physical', 'Easy on physical cards', { dusk: 'none', bankedActions: 'recover' }),
  EDITION_PRESETS.second,
  EDITION_PRESETS.first,
];

/** For a first game, and in place of a deck or preset that has been deleted. */
export const DEFAULT_DECK = EDITION_DECKS.third;
export const DEFAULT_PRESET = EDITION_PRESETS.third;
