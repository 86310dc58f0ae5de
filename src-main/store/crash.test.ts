import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Database from 'better-sqlite3';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { below, seededRandom } from '../engine/random';
import { digitalMode } from '../games/digital/mode';
import { Journal } from '../games/journal';
import { Timeline } from '../games/timeline';
import { listBackups } from './backups';
import { openStore } from './store';
import { fingerprint } from './testing/fingerprint';
import { scratchFolder } from './testing/scratch';

const KILLS = Number(process.env.CRASH_KILLS ?? 10);
const ROOT = resolve(import.meta.dirname, '../..');
const BUILT = join(ROOT, 'out/crash');

/** Kills a writer `delay` ms after it has acknowledged `moves` moves. Gives all that it acknowledged. */
async function killWriter(file, seed, moves, delay) {
  const writer = spawn(process.execPath, [join(BUILT, 'crash-writer.js'), file, String(seed)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let output = '';
  let timer;
  writer.stdout.on('data', (chunk) => {
    output += chunk;
    if (output.split('\n').length - 2 >= moves) timer ??= setTimeout(() => writer.kill('SIGKILL'), delay);
  });
  const [, signal] = await once(writer, 'close');
  expect(signal, 'the writer ended by itself').toBe('SIGKILL');
  return output
    .split('\n')
    .slice(1, -1)
    .map((line) => line.split(' '));
}

function expectMovesKept(store, acknowledged) {
  for (const [id, moves] of Map.groupBy(acknowledged, ([id]) => id)) {
    Journal.open(store, digitalMode, id);
    const timeline = new Timeline(store.games.read(id));
    for (const [, revision, position] of moves) {
      expect(timeline.revision).toBeGreaterThanOrEqual(Number(revision));
      expect(fingerprint(timeline.positionAt(Number(revision)))).toBe(position);
    }
  }
}

test(
  `every acknowledged move survives ${KILLS} kills at random moments`,
  { timeout: KILLS * 20_000 },
  async () => {
    await build({
      root: ROOT,
      configFile: false,
      logLevel: 'error',
      resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
      build: { ssr: 'src-main/store/testing/crash-writer.ts', outDir: BUILT },
    });
    const [live, copy] = ['live', 'copy'].map((name) => join(scratchFolder(), name));
    mkdirSync(live);
    const random = seededRandom(4);
    const everything = [];

    for (let kill = 1; kill <= KILLS; kill++) {
      // One kill in four is timed from the opening, to land in the first migration or the WAL's recovery.
      const moves = kill % 4 === 1 ? 0 : 1 + below(random, 30);
      const acknowledged = await killWriter(join(live, 'games.sqlite'), kill, moves, below(random, 25));
      everything.push(...acknowledged);

      // A copy is checked, so that the next writer finds the files as the crash left them.
      rmSync(copy, { recursive: true, force: true });
      cpSync(live, copy, { recursive: true });
      const store = openStore(join(copy, 'games.sqlite'));
      expect(store.db.pragma('integrity_check', { simple: true })).toBe('ok');
      expect(store.db.pragma('foreign_key_check')).toEqual([]);
      expect(
        store.db
          .prepare(
            'SELECT id FROM games WHERE result IS NULL AND revision != (SELECT count(*) FROM log WHERE game = key)',
          )
          .all(),
      ).toEqual([]);
      expectMovesKept(store, kill === KILLS ? everything : acknowledged);
      store.db.close();

      for (const { file } of listBackups(join(copy, 'games.sqlite')).slice(0, 1)) {
        const backup = new Database(file, { readonly: true });
        expect(backup.pragma('integrity_check', { simple: true })).toBe('ok');
        backup.close();
      }
    }
    expect(everything.length).toBeGreaterThan(KILLS);
    console.log(`${KILLS} kills, ${everything.length} acknowledged moves, none lost`);
  },
);
