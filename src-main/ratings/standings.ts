import { isWithin, periodOf, tonight, type Period } from '@shared/data/days';
import { isSettled } from '@shared/ratings/ratings';
import type { Season, Standing, Standings } from '@shared/ratings/seasons';
import { Refused } from '@shared/data/refusal';
import { msg, type Phrase } from '@shared/text/phrase';
import { countedGames, type CountedGame } from '../store/counted-games';
import type { Store } from '../store/store';
import { Ratings } from './ratings';
import { listSeasons } from './seasons';

interface Scope extends Pick<Season, 'playerIds' | 'withBots'> {
  name: Phrase;
  period: Period;
}

/** Points closer than this are level, since sums of thirds and fifths are not exact. */
const LEVEL = 1e-6;

function scopeOf(store: Store, id: string, now: number): Scope {
  if (id === 'tonight' || id === 'allTime') {
    const period = id === 'tonight' ? tonight(now) : {};
    return { name: msg(`standings.title.${id}`), period, playerIds: [], withBots: true };
  }
  const season = listSeasons(store).find((saved) => saved.id === id);
  if (!season) throw new Refused(msg('standings.problem.noSuchSeason'));
  return { ...season, period: periodOf(season.first, season.last) };
}

/** A member cannot earn points from outsiders alone: a game needs a second member, or bots where they count. */
function countsIn({ period, withBots }: Scope, game: CountedGame, members: number): boolean {
  return isWithin(game.endedAt, period) && (game.kind === 'bots' ? withBots && members > 0 : members > 1);
}

function placed(rows: Standing[], compare: (a: Standing, b: Standing) => number): Standing[] {
  rows.sort((a, b) => compare(a, b) || a.name.localeCompare(b.name));
  rows.forEach((row, index) => {
    row.place = index > 0 && compare(rows[index - 1], row) === 0 ? rows[index - 1].place : index + 1;
  });
  return rows;
}

function byPoints(a: Standing, b: Standing): number {
  if (Math.abs(b.points - a.points) > LEVEL) return b.points - a.points;
  return Number(a.games === 0) - Number(b.games === 0) || a.games - b.games;
}

/** By the least that each is likely to be worth, so that one lucky game does not top the list. The unrated follow. */
function byRating(a: Standing, b: Standing): number {
  const floor = ({ rating }: Standing): number => (isSettled(rating) ? rating.value - rating.margin : 0);
  return floor(b) - floor(a) || byPoints(a, b);
}

/** A win is worth a point for each player at the table, so an even share of wins earns one a game at any size. */
export function standings(store: Store, id: string, now = Date.now()): Standings {
  const scope = scopeOf(store, id, now);
  const isOpen = scope.playerIds.length === 0;
  const profiles = isOpen
    ? store.players.list()
    : scope.playerIds.flatMap((its) => store.players.find(its) ?? []);
  const rows = new Map<string | null, Standing>(
    profiles.map((profile) => [
      profile.id,
      { ...profile, place: 0, points: 0, games: 0, wins: 0, rating: null, change: 0 },
    ]),
  );
  const ratings = new Ratings();
  let games = 0;
  for (const game of countedGames(store.db)) {
    if (game.endedAt >= (scope.period.until ?? Infinity)) break;
    const moved = ratings.add(game);
    if (!countsIn(scope, game, game.seats.filter(([player]) => rows.has(player)).length)) continue;
    games++;
    game.seats.forEach(([player, , won, , assisted], seat) => {
      const row = rows.get(player);
      if (!row) return;
      row.games++;
      row.wins += won;
      row.change += moved[seat];
      if (won && !assisted) row.points += game.seats.length / game.result.winners.length;
    });
  }
  const listed = [...rows.values()]
    .filter((row) => row.games > 0 || !isOpen)
    .map((row) => ({ ...row, rating: ratings.of(row.id) }));
  return { title: scope.name, games, rows: placed(listed, id === 'allTime' ? byRating : byPoints) };
}
