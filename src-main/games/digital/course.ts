// The game as its players' own chances add up, each from their hand. It grades nothing, so hindsight does no harm here.
import type { Review } from '@shared/library/review';
import { chanceOf } from '../../bots/archmage/playout';
import { calibrated } from '../../bots/judge/calibration';
import type { Game } from '../../engine/digital/game';

function inShares(chances: number[]): number[] {
  const total = chances.reduce((sum, chance) => sum + chance);
  return chances.map((chance) => chance / total);
}

function chancesIn(game: Game): number[] {
  const { result, seats } = game;
  if (!result) {
    const own = seats.map(({ out }, seat) => (out ? 0 : chanceOf(game, seat)));
    return inShares(inShares(own).map((chance) => calibrated(chance, seats.length)));
  }
  const sharing =
    result.reason === 'conceded' ? [...seats.keys()].filter((seat) => !seats[seat].out) : result.winners;
  return seats.map((_, seat) => (sharing.includes(seat) ? 1 / sharing.length : 0));
}

/** `games` is the game after each step. It is rated once a turn, after the draw. */
export function courseOf(games: readonly Game[]): Review['course'] {
  let shown = '';
  return games.flatMap((game, step) => {
    const turn = `${game.round} ${game.active}`;
    if (!game.result && (turn === shown || game.tasks.length > 0)) return [];
    shown = turn;
    return { step, chances: chancesIn(game) };
  });
}
