import { parentPort, workerData } from 'node:worker_threads';
import type { LabProgress, LabSetup } from '@shared/workshop/lab';
import { yieldToTheWindow } from '../../background-thread';
import { experiment } from './experiment';

const REPORT_EVERY_MS = 400;

yieldToTheWindow();

const setup: LabSetup = workerData;
let left = setup.games;
let reportedAt = performance.now();
for (const report of experiment(setup)) {
  if (--left > 0 && performance.now() - reportedAt < REPORT_EVERY_MS) continue;
  const progress: LabProgress = { status: left > 0 ? 'running' : 'done', report: report() };
  parentPort?.postMessage(progress);
  reportedAt = performance.now();
}
