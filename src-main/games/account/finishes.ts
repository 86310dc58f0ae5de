// How near each player came.
import type { Finish } from '@shared/play/account';
import type { Seat } from '@shared/play/table';
import { colorName } from '@shared/text/names';
import { anyOf, msg, sentences, type Phrase } from '@shared/text/phrase';
import { completeColors } from '../../engine/table/sets';
import type { Table } from '../../engine/table/table';
import { tableView } from '../../engine/table/view';
import { compareStanding } from '../../engine/table/winning';
import { isArranged, shortOf, type Episode } from './episodes';

/** What is known of a finished game. */
export interface Race {
  episodes: Episode[];
  end: Table;
  hasRounds: boolean;
  /** False for a result that was logged afterwards, with complete sets alone. */
  hasLooseCards: boolean;
}

/** With more, a list of the colors that would have won tells little. */
const MOST_COLORS = 3;

/** The fewest cards that a seat lacked, and the last round in which it did. */
function nearest({ episodes }: Race, seat: Seat): { short: number; round: number } {
  let best = { short: Infinity, round: 0 };
  for (const episode of episodes) {
    const short = shortOf(episode.before, seat);
    // What a correction takes away was never theirs.
    if (isArranged(episode) && shortOf(episode.after, seat) > short) best = { short: Infinity, round: 0 };
    else if (short <= best.short) best = { short, round: episode.round };
  }
  return best;
}

function shortInWords(table: Table, seat: Seat): Phrase {
  const { cardsToWin: short, winningColors } = tableView(table).seats[seat];
  if (short === 0) return msg('account.hadTheSets');
  return winningColors.length > 0 && winningColors.length <= MOST_COLORS
    ? msg('account.oneShort', { colors: anyOf(winningColors.map(colorName)) })
    : msg('account.short', { short });
}

function finishOf(race: Race, seat: Seat): Finish {
  const { episodes, end, hasRounds, hasLooseCards } = race;
  const { out, collection } = end.seats[seat];
  const sets = completeColors(end, collection);
  const won = end.result?.winners.includes(seat) ?? false;
  if (!hasLooseCards) {
    // With no set, it may only be that none was entered.
    const text = sets.length > 0 ? msg('account.sets', { count: sets.length }) : '';
    return { seat, sets, text, progress: null };
  }

  const leaving = episodes.find(({ before, after }) => !before.seats[seat].out && after.seats[seat].out);
  const short = shortOf(leaving?.before ?? end, seat);
  const best = nearest(race, seat);
  const shareOf = (cards: number): number => 1 - cards / shortOf(end, seat, []);
  const text = sentences([
    won && msg('account.shares'),
    out && msg('account.left', { short, dated: hasRounds && !!leaving, round: leaving?.round ?? 0 }),
    !won && !out && shortInWords(end, seat),
    !won && best.short < short && msg('account.nearest', { ...best, dated: hasRounds }),
  ]);
  return { seat, sets, text, progress: { last: shareOf(short), best: shareOf(Math.min(short, best.short)) } };
}

export function finishesOf(race: Race): Finish[] {
  const { end } = race;
  const winners = end.result?.winners ?? [];
  const rank = (seat: Seat): number => (winners.includes(seat) ? 0 : end.seats[seat].out ? 2 : 1);
  // Dusk has a ranking of its own (R21).
  const byDistance = (a: Seat, b: Seat): number =>
    end.result?.reason === 'dusk' ? 0 : shortOf(end, a) - shortOf(end, b);
  return [...end.seats.keys()]
    .filter((seat) => winners.length > 1 || !winners.includes(seat))
    .sort((a, b) => rank(a) - rank(b) || byDistance(a, b) || compareStanding(end, b, a))
    .map((seat) => finishOf(race, seat));
}
