import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { seededRandom } from '../engine/random';
import { scene } from '../engine/testing/scene';
import { BUILT } from '../library/testing/files';
import { Thread } from '../threads';
import { ADEPT } from './levels';
import { search } from './archmage/search';
import { SearchThread } from './archmage/search-thread';
import { createThinker } from './thinker';

const view = scene([{ hand: ['Mana 3', 'Red', 'Bolt'] }, { pool: ['Mana 2'] }]).view(0);
const adeptsMove = ADEPT.choose(view, view.moves);
const { signal } = new AbortController();
let folder, thinker, logged;

/** A stand-in for the search worker, which runs `body` for each job and then ends the turn. */
function worker(body = '') {
  writeFileSync(
    join(folder, 'search.worker.cjs'),
    `const { parentPort } = require('node:worker_threads');
     const { createBirpc } = require(${JSON.stringify(createRequire(import.meta.url).resolve('birpc'))});
     const mark = (name) => require('node:fs').writeFileSync(__dirname + '/' + name, '');
     createBirpc(
       { search(job, cancelled) { ${body}; return { type: 'endTurn' }; } },
       { post: (message) => parentPort.postMessage(message), on: (hear) => parentPort.on('message', hear) },
     );`,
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
  worker();
  expect(await thinker.think('archmage', view, 1, signal)).toEqual({ type: 'endTurn' });
  expect(await thinker.hint(view, 1, signal)).toEqual({
    move: { type: 'endTurn' },
    reason: { key: 'reasons.endTurn.keep' },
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
  worker();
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
  worker('mark("begun"); while (Atomics.load(cancelled, 0) === 0); mark("stopped")');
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
  worker();
  const start = Date.now();
  const allowed = async (seen) => {
    const asked = Date.now();
    // The clock is moved to the job's deadline before the answer can arrive.
    const sent = vi.spyOn(SearchThread.prototype, 'search');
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

// A game would go on without the worker, since Adept stands in for it. So it is asked directly.
test('the built worker searches as the source does, and stops when it is cancelled', async () => {
  const thread = new Thread(BUILT, 'search');
  const cancelled = new Int32Array(new SharedArrayBuffer(4));
  const job = { view, seed: 7, playouts: 200, deadline: Date.now() + 1e12 };
  expect(await thread.call('search', job, cancelled)).toEqual(
    search(view, seededRandom(7), { playouts: 200 }),
  );
  const endless = thread.callOnce('search', { ...job, playouts: Infinity }, cancelled);
  Atomics.store(cancelled, 0, 1);
  expect(view.moves).toContainEqual(await endless);
});
