import { cardsOf, isCataclysm, type Deck } from './cards';
import { COLORS } from './colors';
import type { HouseRules } from './house-rules';
import { breach, type Breach } from './refusal';
import { count, list } from './words';

/** The most sets that one player could make if they held every color and wild in the deck. */
function completableColors(deck: Deck, rules: HouseRules): number {
  const effects = cardsOf(deck).map((card) => card.effect);
  let wilds = effects.filter((effect) => effect.type === 'wild').length;
  return COLORS.flatMap((color) => {
    const real = effects.filter((effect) => effect.type === 'color' && effect.color === color).length;
    return real === 0 && rules.wildSets === 'needsRealCard' ? [] : Math.max(0, deck.setSizes[color] - real);
  })
    .sort((a, b) => a - b)
    .filter((missing) => (wilds -= missing) >= 0).length;
}

/** Why this deck cannot be played with these rules by this many players. Empty if it can. */
export function deckProblems(
  deck: Deck,
  rules: HouseRules,
  players: number,
  mode: 'digital' | 'companion',
): Breach[] {
  const problems: Breach[] = [];
  const cards = cardsOf(deck);
  const tableOnly = deck.cards
    .filter((card) => card.effect.type === 'tableOnly')
    .map((card) => `“${card.name}”`);
  if (mode === 'digital' && tableOnly.length > 0) {
    const are = tableOnly.length === 1 ? 'is a table-only card' : 'are table-only cards';
    problems.push(breach('O21', `Digital play cannot use this deck: ${list(tableOnly)} ${are}.`));
  }
  const dealable = cards.filter((card) => !isCataclysm(card)).length;
  const needed = players * rules.openingHand;
  if (dealable < needed) {
    problems.push(
      breach(
        'O5',
        `Too few cards to deal: ${players} players need ${needed}, and the deck has ${dealable} besides cataclysms.`,
      ),
    );
  }
  const completable = completableColors(deck, rules);
  if (completable < rules.setsToWin) {
    problems.push(
      breach(
        'O1',
        `Nobody could win: it takes ${count(rules.setsToWin, 'set')}, and this deck can complete ${count(completable, 'color')}.`,
      ),
    );
  }
  return problems;
}
