import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { scene } from '../engine/testing/scene';
import { ADEPT } from './adept/rule-bot';
import { createThinker } from './thinker';

const view = scene([{ hand: ['Mana 3', 'Red', 'Bolt'] }, { pool: ['Mana 2'] }]).view(0);
const adeptsMove = ADEPT.choose(view, view.hand, view.moves);
const { signal } = new AbortController();
let folder, thinker, logged;

/** A stand-in for the search worker, which runs `body` for each job. */
function worker(body) {
  writeFileSync(
    join(folder, 'search.worker.cjs'),
    `const { parentPort } = require('node:worker_threads');
     const mark = (name) => require('node:fs').writeFileSync(__dirname + '/' + name, '');
     const answer = (job) => parentPort.postMessage({ id: job.id, move: { type: 'endTurn' } });
     parentPort.on('message', (job) => { ${body} });`,
  );
}
const marked = (name) => expect.poll(() => existsSync(join(folder, name)), { timeout: 30_000 }).toBe(true);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'thinker '));
  thinker = createThinker(folder);
  logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  // The watchdog then fires only when a test says so, however busy the machine is.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});

afterEach(() => {
  thinker.rest();
  vi.useRealTimers();
  logged.mockRestore();
  rmSync(folder, { recursive: true, force: true });
});

test('Archmage and the hint take the worker’s move', async () => {
  worker('answer(job)');
  expect(await thinker.think('archmage', view, 1, signal)).toEqual({ type: 'endTurn' });
  expect(await thinker.hint(view, 1, signal)).toEqual({
    move: { type: 'endTurn' },
    reason: 'Your cards look worth more kept than played now.',
  });
});

test.each([
  ['is missing', null],
  ['throws', 'throw new Error("broken")'],
  ['exits', 'process.exit(0)'],
])('if the worker %s, Adept moves, and the next decision gets a new worker', async (_, body) => {
  if (body) worker(body);
  expect(await thinker.think('archmage', view, 1, signal)).toEqual(adeptsMove);
  expect(logged).toHaveBeenCalledOnce();
  worker('answer(job)');
  expect(await thinker.think('archmage', view, 1, signal)).toEqual({ type: 'endTurn' });
});

test('if the worker hangs, Adept moves within the second', async () => {
  worker('for (;;);');
  const thought = thinker.think('archmage', view, 1, signal);
  vi.advanceTimersByTime(999);
  expect(await thought).toEqual(adeptsMove);
});

test('aborting rejects the call and stops the search', async () => {
  vi.useRealTimers();
  vi.spyOn(globalThis, 'setTimeout').mockImplementationOnce(() => undefined);
  worker('mark("begun"); while (Atomics.load(job.cancelled, 0) === 0); mark("stopped")');
  const moment = new AbortController();
  const thought = thinker.think('archmage', view, 1, moment.signal);
  vi.mocked(setTimeout).mockRestore();
  await marked('begun');
  moment.abort();
  await expect(thought).rejects.toThrow(/abort/);
  await marked('stopped');
  await expect(thinker.think('adept', view, 1, moment.signal)).rejects.toThrow(/abort/);
});

test.each([['Ward of Red'], ['Mana 1']])('an attack is answered with no search, holding %s', async (card) => {
  const table = scene([{ hand: ['Bolt'] }, { hand: [card], pool: ['Mana 2'] }]).play('attack', {
    card: 'Bolt',
  });
  expect(await thinker.think('archmage', table.view(1), 1, signal)).toMatchObject({ type: 'defend' });
  // There is no worker to start, so a search would have logged its failure.
  expect(logged).not.toHaveBeenCalled();
});

test('however many decisions a turn has, they share under two seconds', async () => {
  vi.useRealTimers();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  worker('answer(job)');
  const start = Date.now();
  const allowed = async (seen) => {
    const asked = Date.now();
    // The clock is moved to the job's deadline before the answer can arrive.
    const sent = vi.spyOn(Worker.prototype, 'postMessage');
    const thought = thinker.think('archmage', seen, 1, signal);
    vi.advanceTimersByTime(Math.floor(sent.mock.calls[0][0].deadline - asked));
    sent.mockRestore();
    await thought;
    return Date.now() - asked;
  };
  const first = await allowed(view);
  for (let decisions = 0; decisions < 20; decisions++) await allowed(view);
  expect(Date.now() - start).toBeGreaterThan(1500);
  expect(Date.now() - start).toBeLessThan(2000);
  expect(await allowed({ ...view, round: 2 })).toBe(first);
});
