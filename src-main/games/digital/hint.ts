import type { Hint } from '@shared/digital/screen';
import type { Seat } from '@shared/table';
import type { Thinker } from '../../bots/thinker';
import { copyGame, openTask, type Game } from '../../engine/digital/game';
import { applyListed } from '../../engine/digital/step';
import { seatView } from '../../engine/digital/view';

/** Bots discard one card at a time, but a person is asked for them all at once. Adept picks the rest. */
export async function wholeHint(
  thinker: Thinker,
  game: Game,
  seat: Seat,
  seed: number,
  signal: AbortSignal,
): Promise<Hint> {
  const hint = await thinker.hint(seatView(game, seat), seed, signal);
  const task = openTask(game);
  if (hint.move.type !== 'discardDown' || task?.type !== 'discardDown') return hint;
  const cards = [...hint.move.cards];
  while (game.hands[seat].length - cards.length > task.keep) {
    const after = copyGame(game);
    applyListed(after, { type: 'discardDown', cards });
    const next = await thinker.think('adept', seatView(after, seat), seed, signal);
    if (next.type !== 'discardDown') break;
    cards.push(...next.cards);
  }
  return { ...hint, move: { type: 'discardDown', cards } };
}
