// The decks and house rules that come with the app. Their ids are stored, and so never change.
import type { Deck } from '../game/cards';
import { FAMILY_DECK } from '../game/family-deck';
import { FIRST_EDITION_DECK } from '../game/first-edition-deck';
import { DEFAULT_RULES, EDITION_RULES, EDITIONS, type Edition, type HouseRules } from '../game/house-rules';
import { SAMPLE_DECK } from '../game/sample-deck';
import { SECOND_EDITION_DECK } from '../game/second-edition-deck';
import { STANDARD_DECK } from '../game/standard-deck';
import { sameRules, type Preset } from './presets';
import type { SavedDeck } from './saved-deck';

/** An edition is a deck and rulings that were made for each other. */
export const EDITION_DECKS: Record<Edition, SavedDeck> = {
  third: { id: 'third-edition', deck: STANDARD_DECK },
  second: { id: 'second-edition', deck: SECOND_EDITION_DECK },
  first: { id: 'first-edition', deck: FIRST_EDITION_DECK },
};
export const EDITION_PRESETS: Record<Edition, Preset> = {
  third: { id: 'third-edition', name: 'Default rules', rules: DEFAULT_RULES },
  second: { id: 'second-edition', name: 'Second edition', rules: EDITION_RULES.second },
  first: { id: 'first-edition', name: 'First edition', rules: EDITION_RULES.first },
};

function variant(id: string, name: string, changes: Partial<HouseRules>): Preset {
  return { id, name, rules: { ...DEFAULT_RULES, ...changes } };
}

export const SAMPLE_SAVED_DECK: SavedDeck = { id: 'built-cards', deck: SAMPLE_DECK };

export const FAMILY_PRESET = variant('family', 'Family', {
  setsToWin: 2,
  openingHand: 4,
  bankedActions: 'recover',
});

/** Each deck that has rules made for it. */
const PAIRS: readonly { deck: Deck; rules: HouseRules }[] = [
  ...EDITIONS.map((edition) => ({ deck: EDITION_DECKS[edition].deck, rules: EDITION_RULES[edition] })),
  { deck: FAMILY_DECK, rules: FAMILY_PRESET.rules },
];

/** The built-in deck that goes with these rules. */
export function deckFor(rules: HouseRules): Deck {
  return PAIRS.find((pair) => sameRules(pair.rules, rules))?.deck ?? EDITION_DECKS[rules.edition].deck;
}

/** A deck brings the rules that were made for it, unless the user has chosen others. */
export function rulesFor({ name }: Deck, chosen: HouseRules): HouseRules {
  const cameWithADeck = PAIRS.some((pair) => sameRules(pair.rules, chosen));
  return (cameWithADeck && PAIRS.find(({ deck }) => deck.name === name)?.rules) || chosen;
}

export const USUAL_DECKS: readonly SavedDeck[] = [EDITION_DECKS.third, { id: 'family', deck: FAMILY_DECK }];

/** Pickers keep these behind their "More" entry. */
export const MORE_DECKS: readonly SavedDeck[] = [
  SAMPLE_SAVED_DECK,
  EDITION_DECKS.second,
  EDITION_DECKS.first,
];
export const MORE_PRESETS: readonly Preset[] = [EDITION_PRESETS.second, EDITION_PRESETS.first];

export const BUILT_IN_DECKS: readonly SavedDeck[] = [...USUAL_DECKS, ...MORE_DECKS];

export const USUAL_PRESETS: readonly Preset[] = [
  EDITION_PRESETS.third,
  FAMILY_PRESET,
  variant('quick', 'Quick game', { setsToWin: 2, draw: 3 }),
  variant('long', 'Long game', { setsToWin: 4 }),
  variant('gentle', 'Gentle', { handLimit: 9, calmCards: 10, discardPlay: 'free' }),
  variant('cutthroat', 'Cutthroat', { playsPerTurn: 4, lostAttackCost: 0, capturePlay: 'never' }),
  variant('strict', 'Strict', { capturePlay: 'always', wildSets: 'needsRealCard' }),
  variant('physical', 'Easy on physical cards', { dusk: 'none', bankedActions: 'recover' }),
];
export const BUILT_IN_PRESETS: readonly Preset[] = [...USUAL_PRESETS, ...MORE_PRESETS];

/** What each variant changed in the first two editions. */
const RELEASED_CHANGES: Partial<Record<string, Partial<HouseRules>>> = {
  quick: { setsToWin: 2, draw: 3 },
  long: { setsToWin: 4, dusk: 'standing' },
  gentle: { handLimit: 9, captureBy: 'conjurer', discardPlay: 'free' },
  cutthroat: { playsPerTurn: 4, lostAttackCost: 0, capturePlay: 'never' },
  strict: { capturePlay: 'always', wildSets: 'needsRealCard' },
  physical: { dusk: 'none', bankedActions: 'recover' },
};

/** The variants as they were released. A game that was played with one keeps its name. */
export const RELEASED_VARIANTS: readonly Preset[] = USUAL_PRESETS.flatMap(({ id, name }) => {
  const changes = RELEASED_CHANGES[id];
  const bases = changes ? [EDITION_RULES.first, EDITION_RULES.second] : [];
  return bases.map((base) => ({ id, name, rules: { ...base, ...changes } }));
});

export function isUnderMore({ id }: Pick<SavedDeck, 'id'>): boolean {
  return MORE_DECKS.some((deck) => deck.id === id);
}

/** For a first game, and in place of a deck or preset that has been deleted. */
export const DEFAULT_DECK = EDITION_DECKS.third;
export const DEFAULT_PRESET = EDITION_PRESETS.third;
