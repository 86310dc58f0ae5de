import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { newGame } from '../../engine/digital/deal';
import { materialsOf, waitingOn } from '../../engine/digital/game';
import { applyListed } from '../../engine/digital/step';
import { seededRandom } from '../../engine/random';
import { APPRENTICE } from '../levels';
import { botMove } from '../match';

export const STANDARD = materialsOf(STANDARD_DECK, DEFAULT_RULES);

/** For a test that needs a game played on, by the quickest bot. */
export const quickMove = (view) => APPRENTICE.choose(view, view.moves);

/** Each moment of a game between Adepts and Apprentices. The game changes in place. */
export function* positions(players, seed, materials = STANDARD, mostMoves = 400) {
  const game = newGame(materials, players, seed);
  const random = seededRandom(seed);
  for (let moves = 0; moves < mostMoves && !game.result; moves++) {
    const seat = waitingOn(game);
    yield { game, seat, moves };
    applyListed(game, botMove(seat % 2 ? 'apprentice' : 'adept', game, seat, random, 0));
  }
}
