import type { Move } from '@shared/digital/moves';
import type { Hint } from '@shared/digital/screen';
import type { SeatView } from '@shared/digital/view';
import type { BotLevel } from '@shared/players';
import { seededRandom } from '../engine/random';
import { ADEPT } from './adept/rule-bot';
import { apprenticeMove } from './apprentice';

/** Chooses moves from one seat's view. Both calls reject once `signal` aborts. */
export interface Thinker {
  think(level: BotLevel, view: SeatView, seed: number, signal: AbortSignal): Promise<Move>;
  hint(view: SeatView, seed: number, signal: AbortSignal): Promise<Hint>;
  /** Ends any worker. The next call starts another. */
  rest(): void;
}

/** `folder` holds the built workers. */
export function createThinker(_folder: string): Thinker {
  return {
    think: async (level, view, seed) =>
      level === 'apprentice'
        ? apprenticeMove(view, view.hand, view.moves, seededRandom(seed))
        : ADEPT.choose(view, view.hand, view.moves),
    hint: async (view) => ({
      move: ADEPT.choose(view, view.hand, view.moves),
      reason: 'Adept would play this.',
    }),
    rest: () => undefined,
  };
}
