import type { LoggedMove } from '@shared/play/companion/entries';
import type { Step } from '@shared/play/game-record';
import { Ledger } from '../../engine/companion/record/ledger';
import { standing } from '../../engine/companion/record/record';
import { Journal } from '../journal';
import { isCorrected, linesOf } from './lines';
import { companionMode, tableChanges, type CompanionJournal } from './mode';

/** The game as if it had been entered right the first time, for reading only. */
export function asCorrected(journal: CompanionJournal): CompanionJournal {
  const { header, timeline } = journal;
  if (!isCorrected(timeline)) return journal;
  const ledger = new Ledger(header.deck, timeline.positionAt(0), timeline.position);
  // The ledger adds to its list of cards in place, so each position takes its own.
  const snapshot = (): typeof timeline.position => ({ ...ledger.position, cards: ledger.game.cards.slice() });
  const opening = { events: journal.eventsAt(0), position: snapshot() };
  let before = opening.position;
  const log = standing(linesOf(timeline)).map((entry): Step<LoggedMove> => {
    const { events } = ledger.tell(entry);
    const after = snapshot();
    const changes = tableChanges(before, after);
    before = after;
    return { type: 'step', at: entry.at, seat: null, move: entry.move, events, changes };
  });
  return new Journal(null, companionMode, { ...header, opening, log });
}
