import { kindOf, type Deck } from '../../game/cards';
import { hasKind } from '../../game/deck-contents';
import type { Effect } from '../../game/effects/effect';
import { COLORS, type SetSizes } from '../../game/colors';
import type { HouseRules } from '../../game/house-rules';
import type { RuleId } from '../../data/refusal';
import { colorName } from '../names';
import { list, msg, type Phrase } from '../phrase';

type Topic = 'goal' | 'turn' | 'bank' | 'capture' | 'attack' | 'defend' | 'tricks' | 'steal' | 'cataclysms';

export interface Basic {
  title: Phrase;
  text: Phrase;
  /** The official rules and rulings that it sums up. */
  rules: RuleId[];
  /** The kind of card that illustrates it. */
  picture: Effect['type'];
}

function setSizesInWords(setSizes: SetSizes): Phrase {
  const sizes = [...new Set(Object.values(setSizes))].map((size) => ({
    size,
    colors: COLORS.filter((color) => setSizes[color] === size),
  }));
  const [usual, ...others] = sizes.sort((a, b) => b.colors.length - a.colors.length);
  if (others.length === 0) return msg('basics.setSize', { size: usual.size });
  const exceptions = others
    .map(({ size, colors }) => msg('basics.setSize.exception', { size, colors: list(colors.map(colorName)) }))
    .reduce((some, next) => msg('basics.setSize.exceptions', { some, next }));
  return msg('basics.setSize.but', { size: usual.size, exceptions });
}

/** The whole game in a few paragraphs, with a game's own numbers, and nothing of kinds of card that its deck lacks. */
export function basicsFor(rules: HouseRules, deck: Deck): Basic[] {
  const { cards, setSizes } = deck;
  const onlySteals =
    !hasKind(deck, 'spell', 'defense', 'reaction') &&
    cards.every((card) => kindOf(card) !== 'trick' || card.effect.type === 'steal');
  const facts = { ...rules, setSizes: setSizesInWords(setSizes) };
  const basic = (topic: Topic, picture: Basic['picture'], ids: RuleId[]): Basic => ({
    title: msg(`basics.${topic}.title`),
    text: msg(`basics.${topic}.text`, facts),
    rules: ids,
    picture,
  });
  const reactions: RuleId[] = rules.edition === 'first' ? [] : ['R30'];
  return [
    basic('goal', 'wild', ['O1', 'O2', 'O3', 'O22']),
    basic('turn', 'insight', ['O6', 'O7', 'O10', 'R6']),
    basic('bank', 'mana', ['O9', 'O11', 'O17']),
    basic('capture', 'color', ['O14', 'R4', 'R5']),
    hasKind(deck, 'attack') && basic('attack', 'attack', ['O15', 'O16', 'R8', 'R13']),
    hasKind(deck, 'defense') && basic('defend', 'ward', ['O20', 'R14', 'R15', 'R16']),
    hasKind(deck, 'trick', 'spell') &&
      (onlySteals
        ? basic('steal', 'steal', ['O21', 'R11'])
        : basic('tricks', 'steal', ['O21', 'R11', 'R16', ...reactions])),
    hasKind(deck, 'cataclysm') && basic('cataclysms', 'eclipse', ['R3', 'R18', 'R21']),
  ].filter((its) => its !== false);
}
