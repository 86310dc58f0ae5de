import type { Move } from '@shared/digital/moves';
import type { Hint } from '@shared/digital/screen';
import type { SeatView } from '@shared/digital/view';
import type { BotLevel } from '@shared/players';
import { pick, seededRandom } from '../engine/random';

/** Chooses moves from one seat's view. Both calls reject once `signal` aborts. */
export interface Thinker {
  think(level: BotLevel, view: SeatView, seed: number, signal: AbortSignal): Promise<Move>;
  hint(view: SeatView, seed: number, signal: AbortSignal): Promise<Hint>;
  /** Ends any worker. The next call starts another. */
  rest(): void;
}

/** `folder` holds the built workers. */
export function createThinker(_folder: string): Thinker {
  const choose = (view: SeatView, seed: number): Move =>
    pick(
      seededRandom(seed),
      view.moves.filter((move) => move.type !== 'concede' && move.type !== 'moveWild'),
    );
  return {
    think: async (_level, view, seed) => choose(view, seed),
    hint: async (view, seed) => ({ move: choose(view, seed), reason: 'Chosen at random.' }),
    rest: () => undefined,
  };
}
