import type { HandicapTable, HandicapWorth } from '@shared/ipc/handicaps';
import { yieldToTheWindow } from '../../background-thread';
import { serve } from '../../threads';
import { worthOfHandicaps } from './worth';

/** Someone is waiting. A slow computer or a large table gives a rougher answer, down to this many games. */
const PATIENCE_MS = 8000;
const FEWEST_GAMES = 100;

function worth(table: HandicapTable): HandicapWorth {
  const deadline = performance.now() + PATIENCE_MS;
  return worthOfHandicaps(table, (games) => games >= FEWEST_GAMES && performance.now() > deadline);
}

export type HandicapCalls = { worth: typeof worth };

yieldToTheWindow();
serve({ worth });
