import type { CardId } from '@shared/game/cards';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import type { Move, MoveOf } from '@shared/play/digital/moves';
import type { Arrangement } from '../../engine/digital/arrange';
import { materialsOf } from '../../engine/digital/game';

export const MATERIALS = materialsOf(STANDARD_DECK, DEFAULT_RULES);

export const OPENING: Arrangement = {
  seats: [
    {
      hand: ['Mana 2', 'Green', 'Bolt', 'Ward of Green', 'Steal'],
      collection: ['White', 'White', 'Green', 'Green', 'Red', 'Yellow'],
    },
    { hand: ['Lance', 'Mana 1', 'Cyan'], pool: ['Mana 3', 'Mana 4'], collection: ['Blue', 'Blue', 'Red'] },
  ],
  top: ['Mana 1', 'Scry', 'Eclipse', 'Prism', 'Insight'],
};

type Test = (move: Move) => boolean;

/** A move of that type, which also passes the test. */
function is<T extends Move['type']>(type: T, test: (move: MoveOf<T>) => boolean = () => true): Test {
  return (move) => move.type === type && test(move as MoveOf<T>);
}

function isNamed(card: CardId, name: string): boolean {
  return MATERIALS.cards[card]?.name === name;
}

/** A payment of one card of that value, which is also what is suggested. */
function isOnly(value: number, cards: CardId[] | null): boolean {
  return !cards || (cards.length === 1 && MATERIALS.cards[cards[0]]?.value === value);
}

/** In order. Each has the learner's one move, then the mentor's moves up to the next lesson. */
export const LESSONS = {
  claim: [is('conjure', ({ card }) => isNamed(card, 'Green'))],
  bank: [is('bank', ({ card }) => isNamed(card, 'Mana 2'))],
  capture: [is('capture', ({ card, pay }) => isNamed(card, 'Green') && isOnly(2, pay))],
  attack: [
    is('attack', ({ color }) => color === 'green'),
    is('defend', ({ ward }) => ward === null),
    is('pay'),
  ],
  endTurn: [
    is('endTurn'),
    is('bank', ({ card }) => isOnly(1, [card])),
    is('attack', ({ color }) => color === 'blue'),
  ],
  defend: [is('defend', ({ ward }) => ward !== null)],
  noChange: [is('pay', ({ cards }) => isOnly(3, cards)), is('endTurn')],
  cataclysm: [
    is('pick', ({ card }) => isNamed(card, 'Yellow')),
    is('pick', ({ card }) => isNamed(card, 'Blue')),
  ],
  trick: [is('cast', ({ picks }) => isNamed(picks[0], 'Red')), is('react')],
  wild: [is('capture', ({ card, color }) => isNamed(card, 'Prism') && color === 'red')],
};
