import { getEventListeners } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Refused } from '@shared/data/refusal';
import { BUILT, fixture, scratchFile, scratchFolder } from './library/testing/files';
import { Thread } from './threads';

const game = JSON.stringify(JSON.parse(fixture('digital-v1.json')));
const threeGames = () => scratchFile(`${game}\n`.repeat(3));
const hasEnded = ({ worker }) => worker.threadId === -1;

test('all news comes before the answer, and a single call leaves nothing behind', async () => {
  const hear = vi.fn();
  const { signal } = new AbortController();
  const thread = new Thread(BUILT, 'check-file', { hear, signal });
  await thread.callOnce('check', threeGames());
  expect(hear).toHaveBeenCalledTimes(3);
  expect(hasEnded(thread)).toBe(true);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test('a refusal is still a refusal, and an error keeps its code and where it was thrown', async () => {
  const refused = await new Thread(BUILT, 'check-file').callOnce('check', 'no such file').catch((its) => its);
  expect(refused).toBeInstanceOf(Refused);
  expect(refused.refusal).toEqual({ message: { key: 'disk.read.noFile' } });
  const job = { source: scratchFile(game), target: join(scratchFolder(), 'copy'), foreign: false };
  await expect(new Thread(BUILT, 'snapshot').callOnce('snapshot', job)).rejects.toMatchObject({
    code: 'SQLITE_NOTADB',
    stack: expect.stringContaining('snapshot.worker.cjs'),
  });
});

test('aborting rejects the call, ends the worker, and no more news is heard', async () => {
  const moment = new AbortController();
  const hear = vi.fn(() => moment.abort());
  const thread = new Thread(BUILT, 'check-file', { hear, signal: moment.signal });
  await expect(thread.callOnce('check', threeGames())).rejects.toThrow(/abort/);
  expect(hear).toHaveBeenCalledOnce();
  expect(hasEnded(thread)).toBe(true);
  expect(() => new Thread(BUILT, 'check-file', { signal: moment.signal })).toThrow(/abort/);
});

test('a listener that throws fails the call', async () => {
  const hear = () => {
    throw new Error('deaf');
  };
  await expect(new Thread(BUILT, 'check-file', { hear }).callOnce('check', threeGames())).rejects.toThrow(
    'deaf',
  );
});

test.each([
  ['throw new Error("broken")', 'broken'],
  ['process.exit(0)', 'The odd worker exited with code 0.'],
])('a worker that does %s fails the call', async (body, message) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'odd.worker.cjs'), body);
  await expect(new Thread(folder, 'odd').callOnce('work')).rejects.toThrow(message);
});
