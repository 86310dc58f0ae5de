// The account of a finished game, in either mode.
import { worthOf } from '@shared/game/cards';
import type { Account, Highlight, WinningSet } from '@shared/play/account';
import type { Result, Seat } from '@shared/play/table';
import { list, msg, sentences, type Phrase } from '@shared/text/phrase';
import { completeColors, setOf } from '../../engine/table/sets';
import { opponentsOf, type Table } from '../../engine/table/table';
import { bestSets, compareStanding } from '../../engine/table/winning';
import { isArranged, shortOf, type Episode } from './episodes';
import { finishesOf, type Race } from './finishes';
import { emblemOf, retell } from './retelling';
import type { Turning } from './turning-point';

/** It may come well before the end, since a win waits for its owner's turn (O22). */
function winningMove({ episodes, end }: Race, winner: Seat): Episode | null {
  const episode = episodes.findLast(({ before }) => shortOf(before, winner) > 0);
  return episode && shortOf(end, winner) === 0 && !isArranged(episode) ? episode : null;
}

/** By how far it set the thief on and the victim back, and then by what it was worth. */
function bestTheft({ episodes }: Race): { episode: Episode; thief: Seat } | undefined {
  const thefts = episodes.flatMap((episode) =>
    episode.events.flatMap((event) => {
      if (event.type !== 'swapped' && (event.type !== 'took' || event.gift)) return [];
      const gainOf = (seat: Seat): number => shortOf(episode.before, seat) - shortOf(episode.after, seat);
      const swing = gainOf(event.seat) - gainOf(event.from);
      const worth = event.type === 'took' ? worthOf(episode.after, event.cards) : 0;
      return swing > 0 || worth > 0 ? { episode, thief: event.seat, swing, worth } : [];
    }),
  );
  return thefts.sort((a, b) => b.swing - a.swing || b.worth - a.worth).at(0);
}

/** R21 */
function duskInWords(end: Table, names: readonly string[], winners: readonly Seat[]): Phrase {
  if (winners.length === 0) return msg('account.dusk.draw');
  if (winners.length > 1) return msg('account.dusk.level', { who: list(winners.map((seat) => names[seat])) });
  const [winner] = winners;
  const second = opponentsOf(end, winner)
    .sort((a, b) => compareStanding(end, b, a))
    .at(0);
  // A correction may have changed the table since dusk was called.
  if (second === undefined || compareStanding(end, winner, second) <= 0) return '';
  const [own, other] = [winner, second].map((seat) => end.seats[seat].collection);
  const by =
    bestSets(end, own) > bestSets(end, other) ? 'sets' : own.length > other.length ? 'cards' : 'mana';
  return msg(`account.dusk.${by}`, { who: names[winner], rival: names[second] });
}

/** Why a game ended that no move won. */
function endInWords({ episodes, end }: Race, names: readonly string[], result: Result): Phrase {
  if (result.reason === 'dusk') return duskInWords(end, names, result.winners);
  if (result.reason !== 'forfeit' && result.reason !== 'conceded') return '';
  const last = episodes.flatMap(({ events }) => events).findLast((event) => event.type === 'conceded');
  return last ? msg('story.conceded', { who: names[last.seat] }) : '';
}

function setsOf(end: Table, winner: Seat, move: Episode | null): WinningSet[] {
  const { collection } = end.seats[winner];
  const earlier = (move?.before ?? end).seats[winner].collection.map(({ card }) => card);
  return completeColors(end, collection).map((color) => ({
    color,
    cards: setOf(end, collection, color)
      .map((card) => ({ face: end.cards[card], isLast: !earlier.includes(card) }))
      .sort((a, b) => Number(a.isLast) - Number(b.isLast)),
  }));
}

export function accountOf(
  race: Race,
  names: readonly string[],
  turningFor: (winner: Seat) => Turning | null,
): Account | null {
  const { end, hasRounds } = race;
  const { result } = end;
  if (!result) return null;
  const winner = result.winners.length === 1 ? result.winners[0] : null;
  // A forfeit is not won by play.
  const victor = result.reason === 'forfeit' ? null : winner;
  const told = new Map<Episode, Highlight>();

  function tell(kind: Highlight['kinds'][number], episode: Episode, hero: Seat): Highlight {
    const highlight = told.get(episode) ?? {
      kinds: [],
      round: hasRounds ? episode.round : null,
      text: retell(episode, names, hero),
      card: emblemOf(episode),
    };
    highlight.kinds.push(kind);
    told.set(episode, highlight);
    return highlight;
  }

  const move = victor === null ? null : winningMove(race, victor);
  const why = endInWords(race, names, result);
  let ending: Highlight | null = why ? { kinds: [], round: null, text: why, card: null } : null;
  const highlights = new Set<Highlight>();
  if (victor !== null) {
    if (move) ending ??= tell('winningMove', move, victor);
    const turning = turningFor(victor);
    if (turning?.episode) {
      const highlight = tell('turningPoint', turning.episode, victor);
      highlight.text = sentences([highlight.text, turning.why]);
      highlights.add(highlight);
    } else if (turning)
      highlights.add({ kinds: ['turningPoint'], round: null, text: turning.why, card: null });
  }
  const theft = bestTheft(race);
  if (theft) highlights.add(tell('bestTheft', theft.episode, theft.thief));

  return {
    sets: winner === null ? [] : setsOf(end, winner, move),
    ending,
    highlights: [...highlights].filter((highlight) => highlight !== ending),
    finishes: finishesOf(race),
  };
}
