// The small things of a step, each written where it happened. With reduced motion, they stand in for the flights.
import { worthOf, type CardId } from '@shared/game/cards';
import type { SeenEvent } from '@shared/play/events';
import { list, msg, type Phrase } from '@shared/text/phrase';
import { cardName, colorName } from '@shared/text/names';
import { mana } from '@shared/text/figures';
import { isSeated, type BoardView } from '../board-view';
import type { StepSeen } from './scenes';

export interface Mark {
  /** A `data-place`, or a card that lies face up. */
  at: string | CardId;
  words: Phrase;
  tone: 'gain' | 'loss' | 'plain' | 'remark';
}

/** A player who has just done one of these does not need telling. */
const OWN_BUSINESS: SeenEvent['type'][] = [
  'banked',
  'conjured',
  'captured',
  'wildMoved',
  'wardSet',
  'discarded',
];

function marksOfEvent(view: BoardView, event: SeenEvent): Mark[] {
  const names = (cards: readonly CardId[]): Phrase =>
    cards.length > 2
      ? msg('common.cards', { count: cards.length })
      : list(cards.map((card) => cardName(view.cards[card])));
  const mark = (tone: Mark['tone'], at: Mark['at'], words: Phrase): Mark[] => [{ at, words, tone }];
  if (event.type === 'ranOut') return mark('plain', 'draw', msg('stage.mark.ranOut'));
  if (!('seat' in event)) return [];
  const seat = `seat-${event.seat}`;
  const pool = `pool-${event.seat}`;
  const spent = (tone: Mark['tone'], cards: CardId[]): Mark[] =>
    cards.length > 0 ? mark(tone, pool, `−${mana(worthOf(view, cards))}`) : [];
  switch (event.type) {
    case 'banked':
      return mark('gain', pool, msg('stage.mark.banks', { value: view.cards[event.card].value }));
    case 'conjured': {
      const isClaimed = view.claims.some(({ cards }) => cards.includes(event.card));
      return mark('plain', event.card, msg(isClaimed ? 'stage.mark.claimed' : 'stage.mark.conjured'));
    }
    case 'captured':
      return [
        ...mark('gain', `${event.color}-${event.seat}`, msg('stage.mark.captured')),
        ...spent('plain', event.paid),
      ];
    case 'wildMoved':
      return mark('plain', `${event.color}-${event.seat}`, msg('stage.mark.wildMoved'));
    case 'wardSet':
      return mark('gain', event.card, msg('stage.mark.wardSet'));
    case 'paid':
      return event.to === null ? spent('loss', event.cards) : [];
    case 'lost':
      if (event.cards.length === 0) return [];
      return mark('loss', seat, msg('stage.mark.loses', { cards: names(event.cards) }));
    case 'unveiled':
      return mark('loss', seat, msg('stage.mark.unveils', { card: names([event.card]) }));
    case 'unclaimed':
      return event.cards.flatMap((card) => mark('gain', card, msg('stage.mark.freed')));
    case 'returned':
      return mark('gain', seat, msg('stage.mark.takesBack', { cards: names(event.cards) }));
    case 'recovered':
      return mark('gain', seat, msg('stage.mark.recovers', { card: names([event.card]) }));
    case 'summoned':
      if (event.taken === null) return mark('plain', seat, msg('stage.mark.findsNothing'));
      return mark('plain', seat, msg('stage.mark.summons', { card: names([event.taken]) }));
    case 'discarded':
      if (!event.cards) return mark('plain', seat, msg('stage.mark.discardsUnseen'));
      return mark('plain', seat, msg('stage.mark.discards', { cards: names(event.cards) }));
    case 'setBroken':
      return mark('loss', seat, msg('stage.mark.setBroken', { color: colorName(event.color) }));
    case 'playsGained':
      return mark('gain', pool, msg('stage.mark.playsGained', { count: event.count }));
    case 'turnSkipped':
    case 'conceded':
      return mark('loss', seat, msg(`stage.mark.${event.type}`));
    case 'setAside':
      return mark('plain', seat, msg('stage.mark.setAside'));
    case 'handed':
      return mark('gain', `seat-${event.to}`, msg('stage.mark.handed', { card: names([event.card]) }));
    case 'handedUnseen':
      return mark('gain', `seat-${event.to}`, msg('stage.mark.handedUnseen'));
    default:
      return [];
  }
}

/** One to a place: the later event's. */
export function marksOf({ before, view, events }: StepSeen): Mark[] {
  const isOwn = (event: SeenEvent): boolean =>
    isSeated(before) && OWN_BUSINESS.includes(event.type) && 'seat' in event && event.seat === before.seat;
  const marks = events.flatMap((event) => (isOwn(event) ? [] : marksOfEvent(view, event)));
  return [...new Map(marks.map((mark) => [mark.at, mark])).values()];
}
