import { isSame } from '../data/changes';
import type { Deck, DeckEntry } from '../game/cards';
import { COLORS } from '../game/colors';
import { changedSettings, settingsInWords } from '../game/house-rules';
import { cardText } from '../text/card-text';
import { mana } from '../text/figures';
import type { Language } from '../text/language';
import { cardName, colorName, deckName } from '../text/names';
import { clauses, commas, msg, type Phrase } from '../text/phrase';
import type { Side } from './lab';
import { deckSize } from './saved-deck';

/** In words, because only the part of a card's text that changed is shown. */
export interface Difference {
  subject: string;
  from: string;
  to: string;
}

const WORDS_AROUND = 2;
const MOST_IN_A_LABEL = 2;

/** A text without the start and the end that it shares with another, but for a few words. */
function changedPart(text: string, other: string): string {
  const words = text.split(' ');
  const others = other.split(' ');
  const last = Math.min(words.length, others.length) - 1;
  const shared = (at: (index: number) => number): number =>
    words.findIndex((_, index) => index === last || words.at(at(index)) !== others.at(at(index)));
  const head = Math.max(0, shared((index) => index) - WORDS_AROUND);
  const tail = Math.max(0, shared((index) => -1 - index) - WORDS_AROUND);
  return `${head > 0 ? '…' : ''}${words.slice(head, words.length - tail).join(' ')}${tail > 0 ? '…' : ''}`;
}

function cardDifferences(before: Deck, after: Deck, { say, t }: Language): Difference[] {
  const distinct = (words: string[]): string => [...new Set(words)].sort().join(' / ');
  // Both sides are worded with one deck's set sizes, which are compared apart.
  const textOf = (card: DeckEntry): string => say(cardText(card, after.setSizes));
  const quoted = (card: DeckEntry, other?: DeckEntry): string => {
    if (card.effect.type === 'mana') return t('lab.difference.mana');
    return t('common.quoted', { text: other ? changedPart(textOf(card), textOf(other)) : textOf(card) });
  };
  const aspectsOf = (cards: DeckEntry[], other?: DeckEntry): string[] => [
    t('workshop.copies', { count: deckSize({ cards }) }),
    t('lab.difference.worth', { values: distinct(cards.map(({ value }) => mana(value))) }),
    distinct(cards.map((card) => quoted(card, other))),
  ];
  const changed = (cards: DeckEntry[], others: DeckEntry[]): string => {
    if (cards.length === 0) return t('lab.difference.none');
    if (others.length === 0) return aspectsOf(cards)[0];
    const [ours, theirs] = [aspectsOf(cards), aspectsOf(others)];
    const only = cards.length === 1 && others.length === 1 ? others[0] : undefined;
    return say(commas(aspectsOf(cards, only).filter((_, at) => ours[at] !== theirs[at])));
  };
  return [...new Set([...after.cards, ...before.cards].map(({ name }) => name))].flatMap((name) => {
    const [old, now] = [before, after].map(({ cards }) => cards.filter((card) => card.name === name));
    return isSame(old, now)
      ? []
      : { subject: say(cardName({ name })), from: changed(old, now), to: changed(now, old) };
  });
}

/** House rules, then set sizes, then cards, which are matched by name. */
export function differencesBetween(before: Side, after: Side, language: Language): Difference[] {
  const { say, t } = language;
  const oldRules = settingsInWords(before.rules);
  const rules = settingsInWords(after.rules).map(({ label, value }, index) => ({
    subject: say(label),
    from: say(oldRules[index].value),
    to: say(value),
  }));
  const sets = COLORS.map((color) => {
    const [from, to] = [before, after].map(({ deck }) => t('common.cards', { count: deck.setSizes[color] }));
    return { subject: t('lab.difference.set', { color: colorName(color) }), from, to };
  });
  const cards = cardDifferences(before.deck, after.deck, language);
  return [...rules, ...sets, ...cards].filter(({ from, to }) => from !== to);
}

/** "Snow, default rules with 2 changes". */
function sideInShort({ deck, rules }: Side): Phrase {
  const changes = changedSettings(rules).length;
  return msg('lab.side', { deck: deckName(deck.name), edition: rules.edition, changes });
}

/** A label for each side. It spells out what differs, unless the decks' names say it. */
export function sidesInShort(sides: Side[], language: Language): Phrase[] {
  if (sides.length < 2) return sides.map(sideInShort);
  const [side, other] = sides;
  const deck = side.deck.name === other.deck.name ? other.deck : side.deck;
  const differences = differencesBetween({ ...other, deck }, side, language);
  if (differences.length === 0) return sides.map(sideInShort);
  const count = differences.length - MOST_IN_A_LABEL;
  const label = (its: Side, end: 'from' | 'to'): Phrase => {
    const named = differences
      .slice(0, MOST_IN_A_LABEL)
      .map((each) => msg('houseRules.setting', { label: each.subject, value: each[end] }));
    const shown = clauses([...named, count > 0 && msg('workshop.more', { count })]);
    return msg('lab.side.with', { side: sideInShort(its), differences: shown });
  };
  return [label(side, 'to'), label(other, 'from')];
}
