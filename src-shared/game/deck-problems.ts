import { cardsOf, costOf, isBankable, isCataclysm, isCollectable, type Card, type Deck } from './cards';
import { MAX_PLAYERS, MIN_PLAYERS, type HouseRules } from './house-rules';
import { fitWilds } from './wild-fit';
import type { Refusal } from '../data/refusal';
import { cardName } from '../text/names';
import { msg } from '../text/phrase';
import { someNames, tableOnlyNames } from '../workshop/mana-only';

/** The most sets that one player could make if they held all of these cards. */
function completableColors(cards: Card[], { setSizes }: Deck, rules: HouseRules): number {
  return fitWilds(cards, setSizes, rules).sets;
}

function tableOnlyProblem(deck: Deck): Refusal | null {
  const names = tableOnlyNames(deck).map((name) => cardName({ name }));
  if (names.length === 0) return null;
  return { message: msg('decks.problem.tableOnly', { names: someNames(names), count: names.length }) };
}

function dealProblem(cards: Card[], rules: HouseRules, players: number): Refusal | null {
  const dealable = cards.filter((card) => !isCataclysm(card)).length;
  const needed = players * rules.openingHand;
  if (dealable >= needed) return null;
  return { rule: 'O5', message: msg('decks.problem.deal', { players, needed, dealable }) };
}

function winProblem(cards: Card[], deck: Deck, rules: HouseRules): Refusal | null {
  const sets = rules.setsToWin;
  const colors = completableColors(cards, deck, rules);
  if (colors < sets) return { rule: 'O1', message: msg('decks.problem.colors', { sets, colors }) };

  // Spent mana is shuffled back in, so it need only cover one capture at a time. Free text might do anything.
  if (cards.some(({ effect }) => effect.type === 'tableOnly')) return null;
  const allMana = cards.filter(isBankable).reduce((sum, card) => sum + card.value, 0);
  const affordable = cards.filter((card) => isCollectable(card) && costOf(card) <= allMana);
  if (completableColors(affordable, deck, rules) >= sets) return null;
  return { rule: 'O14', message: msg('decks.problem.mana', { sets, mana: allMana }) };
}

/** Why this deck cannot be played with these rules by this many players. Empty if it can. */
export function deckProblems(
  deck: Deck,
  rules: HouseRules,
  players: number,
  mode: 'digital' | 'companion',
): Refusal[] {
  const cards = cardsOf(deck);
  return [
    mode === 'digital' ? tableOnlyProblem(deck) : null,
    dealProblem(cards, rules, players),
    winProblem(cards, deck, rules),
  ].filter((problem) => problem !== null);
}

/** For a deck that has no players yet: its problems at the smallest table that it cannot deal to, if any. */
export function problemsAtAnyTable(deck: Deck, rules: HouseRules, mode: 'digital' | 'companion'): Refusal[] {
  const cards = cardsOf(deck);
  let players = MIN_PLAYERS;
  while (players < MAX_PLAYERS && !dealProblem(cards, rules, players)) players++;
  return deckProblems(deck, rules, players, mode);
}
