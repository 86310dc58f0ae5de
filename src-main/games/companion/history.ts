import type { CardId } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import type { CompanionPosition } from '@shared/play/companion/position';
import type { HistoryLine } from '@shared/play/companion/screen';
import { headline, narrate } from '@shared/text/story/narrator';
import type { Seat } from '@shared/play/table';
import { sentences } from '@shared/text/phrase';
import { facesOf } from '../../engine/companion/game';
import { manaOf } from '../../engine/companion/tally';
import { cardsOfColor } from '../../engine/table/sets';
import { asCorrected } from './corrected';
import type { CompanionJournal } from './mode';

/** What went in and out of one color or, if that is null, the pool. It is read off the positions, so it always adds up. */
export function historyOf(journal: CompanionJournal, seat: Seat, color: Color | null): HistoryLine[] {
  const { names, timeline } = asCorrected(journal);
  if (seat >= names.length) return [];
  const cardsAt = (position: CompanionPosition): CardId[] =>
    color ? cardsOfColor(position, position.seats[seat].collection, color) : position.seats[seat].pool;
  return timeline.steps.flatMap(({ move, events }, index) => {
    const before = timeline.positionAt(index);
    const after = timeline.positionAt(index + 1);
    const had = cardsAt(before);
    const has = cardsAt(after);
    // A pool card whose value changes counts as going out and coming in.
    const isMoved = (card: CardId): boolean =>
      had.includes(card) !== has.includes(card) ||
      (color === null && before.cards[card].value !== after.cards[card].value);
    const gained = facesOf(after, has.filter(isMoved));
    const lost = facesOf(before, had.filter(isMoved));
    const isTallied = color === null && before.tallied[seat] !== after.tallied[seat];
    if (gained.length + lost.length === 0 && !isTallied) return [];
    const story = { names, cards: after.cards };
    const payments = 'atOnce' in move && move.atOnce ? events.filter(({ type }) => type === 'paid') : [];
    const text = sentences([
      headline(story, events),
      ...narrate(story, 0, payments).map((line) => line.text),
    ]);
    const total = color ? has.length : manaOf(after, seat);
    return { step: index + 1, round: after.round, text, gained, lost, total };
  });
}
