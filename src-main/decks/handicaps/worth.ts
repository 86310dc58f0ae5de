// What handicaps are worth: how often each seat wins when the same bot plays them all.
import type { HandicapTable, HandicapWorth } from '@shared/ipc/handicaps';
import { playBotGame, type Bot } from '../../bots/match';
import { materialsOf } from '../../engine/digital/game';
import { seededRandom } from '../../engine/random';

/** Enough to put a share within half a tenth, 19 times in 20. */
const GAMES = 400;
/** Fixed, so that a table gets the same answer each time. */
const SEED = 1;

/** The table must be playable. It stops early, though never before one game, once `isTimeUp`. */
export function worthOfHandicaps(
  { deck, rules, handicaps }: HandicapTable,
  isTimeUp: (games: number) => boolean,
): HandicapWorth {
  const materials = materialsOf(deck, rules);
  const bots = handicaps.map((): Bot => 'apprentice');
  const seeds = seededRandom(SEED);
  const wins = handicaps.map(() => 0);
  let games = 0;
  do {
    const winners = playBotGame(materials, bots, seeds.next(), { handicaps }).game.result?.winners ?? [];
    for (const seat of winners) wins[seat] += 1 / winners.length;
  } while (++games < GAMES && !isTimeUp(games));
  return { games, shares: wins.map((won) => won / games) };
}
