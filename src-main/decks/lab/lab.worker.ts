import type { LabSetup } from '@shared/workshop/lab';
import { yieldToTheWindow } from '../../background-thread';
import { serve } from '../../threads';
import { Experiment } from './experiment';
import { REPORT_EVERY_MS, type News } from './workers';

let toldAt = performance.now();

function tell(news: News): void {
  send(news);
  toldAt = performance.now();
}

/** Sums are sent only between games, so during a long one the worker reports its round. */
function onMove(round: number): void {
  if (performance.now() - toldAt > 2 * REPORT_EVERY_MS) tell({ round });
}

/** `nextDeal` is shared with the other workers. */
function play(setup: LabSetup, nextDeal: Int32Array): void {
  const experiment = new Experiment(setup);
  for (let deal; (deal = Atomics.add(nextDeal, 0, 1)) < setup.games;) {
    experiment.play(deal, onMove);
    if (performance.now() - toldAt > REPORT_EVERY_MS) tell({ sums: experiment.take() });
  }
  tell({ sums: experiment.take() });
}

export type LabCalls = { play: typeof play };

yieldToTheWindow();
const send = serve<News>({ play });
