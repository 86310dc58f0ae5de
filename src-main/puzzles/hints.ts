import type { Hint } from '@shared/play/digital/screen';
import { cardName, colorName } from '@shared/text/names';
import { list, msg } from '@shared/text/phrase';
import { openTask } from '../engine/digital/game';
import { completeColors } from '../engine/table/sets';
import { themesOf, type MoveInLine } from './appraise';
import { after } from './solver';

/** The next move of a solution, behind three nudges that each give more away. */
export function hintFrom(solution: MoveInLine[]): Hint {
  const [{ game, move }] = solution;
  const last = solution[solution.length - 1];
  const won = after(last.game, last.move);
  const sets = completeColors(won, won.seats[game.active].collection).map(colorName);
  const plays = solution.filter((its) => !openTask(its.game)).length;
  return {
    move,
    reason: plays > 1 ? msg('puzzles.hint.length', { plays }) : msg('puzzles.hint.inSight'),
    nudges: [
      msg(`puzzles.nudge.${themesOf(solution)[0]}`),
      msg('puzzles.hint.sets', { colors: list(sets) }),
      ...('card' in move ? [msg('puzzles.hint.card', { card: cardName(game.cards[move.card]) })] : []),
    ],
  };
}
