// What each mode knows of a finished game.
import { hasRounds } from '@shared/library/games';
import type { Account } from '@shared/play/account';
import { gameAt } from '../../engine/digital/game';
import { asCorrected } from '../companion/corrected';
import type { CompanionJournal } from '../companion/mode';
import { courseOf } from '../digital/course';
import { materialsFor, type DigitalJournal } from '../digital/mode';
import { accountOf } from './account';
import { episodesOf } from './episodes';
import { greatestSwing, leadForGood } from './turning-point';

/** An account is worked out once for all of a game's screens. */
function remembered<Its extends DigitalJournal | CompanionJournal>(
  work: (journal: Its) => Account | null,
): (journal: Its) => Account | null {
  const known = new WeakMap<Its, { position: object; account: Account | null }>();
  return (journal) => {
    const { position } = journal.timeline;
    if (!position.result) return null;
    const last = known.get(journal);
    const account = last?.position === position ? last.account : work(journal);
    known.set(journal, { position, account });
    return account;
  };
}

export const digitalAccount = remembered((journal: DigitalJournal) => {
  const { header, timeline, names } = journal;
  const episodes = episodesOf(journal, (step) => timeline.positionAt(step - 1).tasks.length > 0);
  const race = { episodes, end: journal.tableAt(timeline.length), hasRounds: true, hasLooseCards: true };
  return accountOf(race, names, (winner) => {
    const games = Array.from({ length: timeline.length + 1 }, (_, step) =>
      gameAt(materialsFor(header), timeline.positionAt(step)),
    );
    const who = names[winner];
    return greatestSwing(episodes, courseOf(games), winner, who) ?? leadForGood(episodes, winner, who);
  });
});

export const companionAccount = remembered((stored: CompanionJournal) => {
  const journal = asCorrected(stored);
  const { timeline, names } = journal;
  const episodes = episodesOf(journal, (step) => {
    const { type } = timeline.stepAt(step).move;
    const isDue = timeline.positionAt(step - 1).debts.some(({ parked }) => !parked);
    return isDue && (type === 'defend' || type === 'pay');
  });
  const end = { ...timeline.position, result: stored.timeline.position.result };
  const race = {
    episodes,
    end,
    hasRounds: hasRounds({ mode: 'companion', round: end.round }),
    hasLooseCards: episodes.length > 0,
  };
  return accountOf(race, names, (winner) => leadForGood(episodes, winner, names[winner]));
});
