import { learnedFaces } from '@shared/companion/faces';
import { LONGEST_PAUSE_MS, type CompanionScreen } from '@shared/companion/screen';
import { headline, narrate } from '../../engine/companion/narration';
import { callsFor, holdingSets } from '../../engine/companion/turns';
import { tableView } from '../../engine/table/view';
import { companyOf, type CompanionJournal } from './mode';

/** The clock stops at the end, and leaves out breaks. */
function timing({ header, timeline }: CompanionJournal): Pick<CompanionScreen, 'playedMs' | 'enteredAt'> {
  let playedMs = 0;
  let enteredAt = header.startedAt;
  for (const [index, { at }] of timeline.steps.entries()) {
    if (timeline.positionAt(index).result) break;
    playedMs += Math.min(Math.max(0, at - enteredAt), LONGEST_PAUSE_MS);
    enteredAt = at;
  }
  return { playedMs, enteredAt };
}

export function screenOf(journal: CompanionJournal): CompanionScreen {
  const { header, timeline } = journal;
  const { position, lastStep, undoneStep, length } = timeline;
  const { level, contenders, ourCards, debts, emptyHands, draw, allowed } = position;
  const company = companyOf(header);
  const { names, deck } = company;
  const cast = { names, cards: position.cards };
  const events = lastStep?.events ?? [];
  return {
    gameId: header.id,
    revision: timeline.revision,
    names: [...names],
    deck,
    faces: deck ? deck.cards.map(({ copies, ...card }) => card) : learnedFaces(ourCards),
    table: tableView(position),
    level,
    contenders,
    ourCards,
    debts,
    emptyHands,
    draw,
    allowed,
    holding: holdingSets(position),
    calls: callsFor(company, position),
    story: narrate(cast, length, events).map(({ text }) => text),
    events,
    undo: lastStep ? headline(cast, events) : null,
    redo: undoneStep
      ? headline({ names, cards: timeline.positionAt(length + 1).cards }, undoneStep.events)
      : null,
    ...timing(journal),
  };
}
