import { resolve } from 'node:path';
import type { SeatView } from '@shared/play/digital/view';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { candidatesFor } from '../../src-main/bots/archmage/candidates';
import { search } from '../../src-main/bots/archmage/search';
import { createThinker } from '../../src-main/bots/thinker';
import { newGame } from '../../src-main/engine/digital/deal';
import { materialsOf, waitingOn } from '../../src-main/engine/digital/game';
import { applyListed } from '../../src-main/engine/digital/step';
import { seatView } from '../../src-main/engine/digital/view';
import { seededRandom } from '../../src-main/engine/random';
import { median, timings, type Figure } from './figure';

const PLAYOUTS = 400;

/** One Archmage plays three Adepts, through the app's own thinker and built worker, from a cold start. */
async function thinkThroughAGame(): Promise<{ decisions: number[]; turns: number[]; views: SeatView[] }> {
  const thinker = createThinker(resolve('out/main'));
  const game = newGame(materialsOf(STANDARD_DECK, DEFAULT_RULES), 4, 1);
  const { signal } = new AbortController();
  const decisions: number[] = [];
  const turns = new Map<number, number>();
  const views: SeatView[] = [];
  for (let seat = waitingOn(game); seat !== null; seat = waitingOn(game)) {
    const view = seatView(game, seat);
    const start = performance.now();
    applyListed(game, await thinker.think(seat === 0 ? 'archmage' : 'adept', view, views.length, signal));
    if (seat !== 0) continue;
    const ms = performance.now() - start;
    decisions.push(ms);
    views.push(view);
    if (view.active === 0) turns.set(view.round, (turns.get(view.round) ?? 0) + ms);
  }
  thinker.rest();
  return { decisions, turns: [...turns.values()], views };
}

export async function measure(): Promise<Figure[]> {
  const { decisions, turns, views } = await thinkThroughAGame();
  const choices = views.filter((view) => candidatesFor(view).length > 1);
  const searches = timings(choices.length, (run) =>
    search(choices[run], seededRandom(run), { playouts: PLAYOUTS }),
  );
  return [
    {
      id: 'archmagePlayoutsPerSecond',
      label: 'Archmage playouts, four players',
      value: (1000 * PLAYOUTS) / median(searches),
      unit: 'a second',
    },
    {
      id: 'archmageLongestDecision',
      label: 'Archmage’s longest decision in a game',
      value: Math.max(...decisions),
      unit: 'ms',
      atMost: 1000,
    },
    {
      id: 'archmageLongestTurn',
      label: 'Archmage’s longest turn in a game',
      value: Math.max(...turns),
      unit: 'ms',
      atMost: 2000,
    },
  ];
}
