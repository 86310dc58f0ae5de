import type { Move } from '@shared/play/digital/moves';
import type { Hint } from '@shared/play/digital/screen';
import type { SeatView } from '@shared/play/digital/view';
import type { BotLevel, BotStyle } from '@shared/play/players';
import { needsSearch } from './archmage/search';
import { SearchThread } from './archmage/search-thread';
import { ADEPT, APPRENTICE } from './levels';
import { reasonFor } from './reason';

/** Chooses moves from one seat's view. Both calls reject once `signal` aborts. */
export interface Thinker {
  think(level: BotLevel, view: SeatView, seed: number, signal: AbortSignal, style?: BotStyle): Promise<Move>;
  hint(view: SeatView, seed: number, signal: AbortSignal): Promise<Hint>;
  /** Ends any worker. The next call starts another. */
  rest(): void;
}

/** A search ends with whichever runs out first: these playouts, its own time, or its share of the turn's. */
const APP_PLAYOUTS = 4000;
const DECISION_MS = 600;
const TURN_MS = 1800;

/** `folder` holds the built workers. Apprentice and Adept answer in milliseconds, and need none. */
export function createThinker(folder: string): Thinker {
  const thread = new SearchThread(folder);
  let turn = { key: '', spent: 0 };

  async function searched(
    view: SeatView,
    seed: number,
    ms: number,
    signal: AbortSignal,
    style?: BotStyle,
  ): Promise<Move> {
    const [only, ...others] = ADEPT.options(view, view.moves, { style });
    if (others.length === 0) return only.move;
    const move = await thread.search(
      { view, seed, style, playouts: APP_PLAYOUTS, deadline: Date.now() + ms },
      signal,
    );
    signal.throwIfAborted();
    return move ?? ADEPT.choose(view, view.moves, { style });
  }

  /** Each decision may take a third of what the turn has left, so that no number of them overruns it. */
  async function searchedInTurn(
    view: SeatView,
    seed: number,
    signal: AbortSignal,
    style?: BotStyle,
  ): Promise<Move> {
    const key = `${view.round} ${view.active}`;
    if (turn.key !== key) turn = { key, spent: 0 };
    const current = turn;
    const start = performance.now();
    const move = await searched(view, seed, Math.min(DECISION_MS, (TURN_MS - turn.spent) / 3), signal, style);
    current.spent += performance.now() - start;
    return move;
  }

  return {
    async think(level, view, seed, signal, style) {
      signal.throwIfAborted();
      if (level === 'archmage' && needsSearch(view)) return searchedInTurn(view, seed, signal, style);
      return (level === 'apprentice' ? APPRENTICE : ADEPT).choose(view, view.moves, { style });
    },
    async hint(view, seed, signal) {
      signal.throwIfAborted();
      const move = await searched(view, seed, DECISION_MS, signal);
      return { move, reason: reasonFor(view, move) };
    },
    rest() {
      turn = { key: '', spent: 0 };
      thread.stop();
    },
  };
}
