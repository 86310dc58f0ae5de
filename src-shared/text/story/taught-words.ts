import { costOf, isCollectable, type Card } from '../../game/cards';
import { OFFICIAL_SET_SIZES } from '../../game/colors';
import { cardText } from '../card-text';
import { cardName } from '../names';
import { msg, type Message } from '../phrase';

/** All that is printed on a card but its name. */
export function printInWords(card: Card): Message {
  const { value } = card;
  if (isCollectable(card)) return msg('story.print.cost', { cost: costOf(card), value });
  const text = card.effect.type === 'mana' ? '' : cardText(card, OFFICIAL_SET_SIZES);
  return text ? msg('story.print.text', { value, text }) : msg('story.print.value', { value });
}

/** One change to what the companion knows of a table's cards. */
export function lessonInWords({ was, now }: { was: Card | null; now: Card | null }): Message {
  if (!now) return msg('story.lesson.forgotten', { card: was ? cardName(was) : '' });
  const facts = { card: cardName(now), print: printInWords(now) };
  return was
    ? msg('story.lesson.changed', { ...facts, before: printInWords(was) })
    : msg('story.lesson.new', facts);
}
