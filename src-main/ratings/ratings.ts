import type { Rating as Belief } from 'openskill';
import { plackettLuce } from 'openskill/models';
import { BOT_RATINGS, type Rating, type RatingPoint } from '@shared/ratings/ratings';
import type { CountedGame, SeatRow } from '../store/counted-games';

const NEWCOMER: Belief = { mu: 1450, sigma: 220 };
/** The model divides by a player's doubt, so a bot's cannot be 0. */
const BOT_SIGMA = 1;
/** How far a person's strength may drift with each game, so that a rating never sets hard. */
const DRIFT = 7;
const OPTIONS = {
  // Makes 400 points odds of ten to one.
  beta: 400 / Math.LN10 / Math.SQRT2,
  // The default narrows the doubt more slowly than the evidence does.
  gamma: () => 1,
};

function winnersOf({ result, seats }: CountedGame): boolean[] {
  return seats.map(([, bot, won]) => (result.reason === 'conceded' ? bot !== null : won === 1));
}

/** Such a win moves neither the winner's rating nor its margin. */
function isAssistedWin([, , won, , assisted]: SeatRow): boolean {
  return won === 1 && assisted === 1;
}

/**
 * Everyone's rating, as games are added in order. A game tells only that its winner beat each of the others, so it
 * is rated as those pairs: rated whole, it would also count as a draw among the losers, which they never played.
 */
export class Ratings {
  private readonly beliefs = new Map<string, Belief>();

  of(playerId: string): Rating | null {
    const belief = this.beliefs.get(playerId);
    return belief ? { value: belief.mu, margin: 2 * belief.sigma } : null;
  }

  /** Returns how far each seat's rating moved. */
  add(game: CountedGame): number[] {
    const { seats } = game;
    if (game.hasHandicaps) return seats.map(() => 0);
    const won = winnersOf(game);
    const before = seats.map(([player, bot]): Belief => {
      if (player === null) return { mu: BOT_RATINGS[bot ?? 'adept'], sigma: BOT_SIGMA };
      const { mu, sigma } = this.beliefs.get(player) ?? NEWCOMER;
      return { mu, sigma: Math.sqrt(sigma ** 2 + DRIFT ** 2) };
    });
    // Among equals, this moves ratings as far as one win at a table of that size should.
    const weight = 2 / seats.length / won.filter(Boolean).length;
    const moved = seats.map(() => 0);
    const narrowed = seats.map(() => 1);
    for (let winner = 0; winner < seats.length; winner++) {
      for (let loser = 0; won[winner] && loser < seats.length; loser++) {
        if (won[loser] || (seats[winner][0] === null && seats[loser][0] === null)) continue;
        // Nobody loses rating to another's help, unless they took help too.
        const [, , , , loserHadHelp] = seats[loser];
        if (isAssistedWin(seats[winner]) && !loserHadHelp) continue;
        const after = plackettLuce([[before[winner]], [before[loser]]], OPTIONS);
        [winner, loser].forEach((seat, side) => {
          moved[seat] += weight * (after[side][0].mu - before[seat].mu);
          narrowed[seat] *= 1 - weight * (1 - after[side][0].sigma / before[seat].sigma);
        });
      }
    }
    seats.forEach(([player], seat) => {
      const { mu, sigma } = before[seat];
      if (isAssistedWin(seats[seat])) moved[seat] = 0;
      else if (player !== null)
        this.beliefs.set(player, { mu: mu + moved[seat], sigma: sigma * narrowed[seat] });
    });
    return moved;
  }
}

export function ratingHistory(games: readonly CountedGame[], playerId: string): RatingPoint[] {
  const ratings = new Ratings();
  return games.flatMap((game) => {
    ratings.add(game);
    const rating =
      !game.hasHandicaps && game.seats.some(([player]) => player === playerId) && ratings.of(playerId);
    return rating ? { ...rating, at: game.endedAt } : [];
  });
}
