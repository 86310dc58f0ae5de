import { parentPort, workerData } from 'node:worker_threads';
import { yieldToTheWindow } from '../../background-thread';
import { Experiment } from './experiment';
import { REPORT_EVERY_MS, type Job, type News } from './workers';

yieldToTheWindow();

const { setup, nextDeal }: Job = workerData;
const experiment = new Experiment(setup);
let toldAt = performance.now();

function tell(news: News): void {
  parentPort?.postMessage(news);
  toldAt = performance.now();
}

/** Only a long game keeps the worker quiet for so long. */
function onMove(round: number): void {
  if (performance.now() - toldAt > 2 * REPORT_EVERY_MS) tell({ round });
}

for (let deal; (deal = Atomics.add(nextDeal, 0, 1)) < setup.games;) {
  experiment.play(deal, onMove);
  if (performance.now() - toldAt > REPORT_EVERY_MS) tell({ sums: experiment.take() });
}
tell({ sums: experiment.take() });
