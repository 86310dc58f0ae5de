// What the table can say of an entry that no longer fits, and what the entry then becomes.
import { isCollectable, type Card, type CardId } from '@shared/game/cards';
import type { Misfit, Question } from '@shared/play/companion/draft';
import type { Entry } from '@shared/play/companion/entries';
import { colorOrWildOf } from '@shared/play/companion/faces';
import type { CompanionPosition, OpenDebt, Place } from '@shared/play/companion/position';
import { cardsAt, colorFor, placeOf } from '../places';
import { mapCards } from './card-ids';
import { isAlike, matchCards } from './matching';

const MOST_CARDS_OFFERED = 4;

type Missing = Extract<Misfit, { type: 'card' }>;

/** One of each other card that lay there. Those that the correction has put there come first, then the nearest in value. */
function cardsInstead(
  table: CompanionPosition,
  entry: Entry,
  { face, from }: Missing,
  added: readonly Card[],
): CardId[] {
  const used = [...matchCards(table, entry).values()];
  const rank = (card: CardId): number =>
    Math.abs(table.cards[card].value - face.value) -
    (added.some((its) => isAlike(its, table.cards[card])) ? 1000 : 0);
  const isWildMoved = entry.events.some(({ type }) => type === 'wildMoved');
  return cardsAt(table, from)
    .filter((card) => !used.includes(card) && !isWildMoved)
    .filter(
      (card, index, all) =>
        all.findIndex((other) => isAlike(table.cards[other], table.cards[card])) === index,
    )
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_CARDS_OFFERED);
}

/** Whether the card is one of a payment or a loss, so that the entry makes sense without it. */
function isOneOfSeveral({ move, events }: Entry, card: CardId): boolean {
  if (move.type === 'cast' && move.picks.includes(card)) return false;
  return (
    move.type === 'leave' ||
    events.some((event) =>
      event.type === 'captured' ? event.paid.includes(card) : 'cards' in event && event.cards?.includes(card),
    )
  );
}

/** `table` is as it lies before the entry, and `added` are the cards that the correction brings onto it. */
export function answersTo(
  table: CompanionPosition,
  entry: Entry,
  misfit: Misfit,
  added: readonly Card[],
): Question['answers'] {
  const plain = (...types: ('keep' | 'replace' | 'remove')[]): Question['answers'] =>
    types.map((type) => ({ answer: { type } }));
  switch (misfit.type) {
    case 'card': {
      const isMoved = entry.move.type !== 'revalue';
      return [
        ...(isMoved ? cardsInstead(table, entry, misfit, added) : []).map((card) => ({
          answer: { type: 'instead' as const, card },
          face: table.cards[card],
        })),
        ...(isOneOfSeveral(entry, misfit.card) ? [{ answer: { type: 'without' as const } }] : []),
        ...plain('keep', 'replace', 'remove'),
      ];
    }
    case 'debt': {
      const debt = debtInstead(table, entry);
      const redirect = debt ? [{ answer: { type: 'redirect' as const }, debt }] : [];
      return entry.move.type === 'leave'
        ? plain('replace', 'keep', 'remove')
        : [...redirect, ...plain('remove', 'keep', 'replace')];
    }
    case 'repeat':
    case 'tally':
      return plain('remove', 'keep');
    case 'win':
    case 'dusk':
      return plain('remove', 'keep', 'replace');
    case 'forfeit':
    case 'left':
      return plain('replace', 'remove');
    case 'over':
      return plain('remove');
  }
}

/** The debt that the entry answers, if it is still open but one of its two players is now another. */
function debtInstead(
  { debts }: CompanionPosition,
  { debts: [change, ...more] }: Entry,
): OpenDebt | undefined {
  const open = debts.find(({ id }) => id === change.id);
  const { was } = change;
  const isSameDebt =
    more.length === 0 && open?.cause === was?.cause && (open?.seat === was?.seat || open?.to === was?.to);
  return isSameDebt && open?.to !== null && was?.to !== null ? open : undefined;
}

export function redirected(table: CompanionPosition, entry: Entry): Entry {
  const open = debtInstead(table, entry);
  const { was } = entry.debts[0];
  const seats = new Map([
    [was?.seat, open?.seat],
    [was?.to, open?.to],
  ]);
  return JSON.parse(JSON.stringify(entry), (key, value) =>
    ['seat', 'to', 'attacker'].includes(key) ? (seats.get(value) ?? value) : value,
  );
}

/** The entry with a card that lies on `table` in place of the missing one. */
export function withCardInstead(
  table: CompanionPosition,
  entry: Entry,
  missing: CardId,
  card: CardId,
): Entry {
  const face = table.cards[card];
  // If the entry already uses that id for another card, the replacement takes the missing card's id.
  const id = card in entry.faces ? missing : card;
  const swap = (named: CardId): CardId => (named === missing ? id : named);
  const from = placeOf(table, card);
  const landing = (to: Place | null): Place | null =>
    to?.at === 'collection'
      ? { ...to, color: from.at === 'collection' ? from.color : colorFor(face, to.color) }
      : to;
  const moved = entry.moved.map((its) =>
    its.card === missing ? { card: id, from, to: landing(its.to) } : its,
  );
  const to = moved.find((its) => its.card === id)?.to ?? null;
  const events = mapCards(entry.events, swap).map((event) => {
    if (event.type === 'moved' && event.card === id) return { ...event, from, to };
    if (event.type === 'captured' && event.card === id)
      return { ...event, color: colorFor(face, event.color) };
    // With a card of another color in it, it is no longer one color's set.
    const isMixed =
      event.type === 'took' &&
      isCollectable(face) &&
      colorOrWildOf(face) !== 'wild' &&
      colorOrWildOf(face) !== event.color;
    return event.type === 'took' && isMixed ? { ...event, color: null } : event;
  });
  const { [missing]: _gone, ...faces } = entry.faces;
  return { ...entry, move: mapCards(entry.move, swap), events, moved, faces: { ...faces, [id]: face } };
}

export function withoutCard(entry: Entry, missing: CardId): Entry {
  const others = (cards: CardId[]): CardId[] => cards.filter((card) => card !== missing);
  const events = entry.events.flatMap((event) => {
    if (event.type === 'captured') return { ...event, paid: others(event.paid) };
    if (!('cards' in event) || !event.cards) return event;
    const cards = others(event.cards);
    return cards.length > 0 || event.type === 'paid' ? { ...event, cards } : [];
  });
  return { ...entry, events, moved: entry.moved.filter(({ card }) => card !== missing) };
}
