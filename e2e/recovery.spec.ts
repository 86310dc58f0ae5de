import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { DEFAULT_RULES } from '../src-shared/game/house-rules';
import { STANDARD_DECK } from '../src-shared/game/standard-deck';
import { ROOT } from './support/app';
import { Companion } from './support/companion';
import { expect, test, type Desktop } from './support/desktop';
import { bot, person, TablePlayer } from './support/digital';

const unfinished = (app: Desktop) => app.page.getByRole('button', { name: /^Resume/ });

/** Rewrites the closed database, and gives its new bytes. */
function spoil(app: Desktop, change: (bytes: Buffer) => unknown) {
  const bytes = readFileSync(app.database);
  change(bytes);
  writeFileSync(app.database, bytes);
  return bytes;
}

function setAside(app: Desktop) {
  const folder = join(app.folder, 'damaged');
  return readdirSync(folder).map((time) => readFileSync(join(folder, time, 'games.sqlite')));
}

/** Without Playwright, which cannot drive an app that has nowhere to write. Each dialog is a line of output. */
function launchBare(app: Desktop) {
  const child = spawn(
    process.env.ELECTRON_EXEC_PATH,
    ['-r', join(ROOT, 'e2e/support/try-again.cjs'), ROOT, `--user-data-dir=${app.folder}`, '--no-sandbox'],
    { stdio: ['pipe', 'pipe', 'ignore'], timeout: 60_000 },
  );
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    exited: once(child, 'close'),
    nextLine: async () => (await lines.next()).value,
    tryAgain: () => child.stdin.write('\n'),
  };
}

test('backing up and restoring from the menu', async ({ app }) => {
  await app.launch();
  const gameId = await app.startHotSeat();
  await app.call('digital.move', await app.endOfTurn(gameId));
  const preset = { id: crypto.randomUUID(), name: 'Fridays', rules: DEFAULT_RULES };
  await app.call('workshop.savePreset', preset);
  const before = await app.rows();
  const [backup, letter] = ['my bāckup.sqlite', 'letter.txt'].map((name) => join(app.folder, name));

  await app.menu('backUp');
  await app.answer(/Back up everything/, backup);
  await app.answer(/made and checked.\nIt holds 1 game,/, 'OK');

  await app.startHotSeat(['Cy', 'Di']);
  await app.call('workshop.addDeck', { ...STANDARD_DECK, name: 'Snow' });
  await app.call('workshop.savePreset', { ...preset, name: 'Sundays' });
  const later = await app.rows();
  writeFileSync(letter, 'Dear all, '.repeat(100));
  await app.menu('restore');
  await app.answer(/Restore a backup/, letter);
  await app.answer(/Nothing was restored.\nThat file is damaged, or is not a backup/, 'OK');
  await expect(async () => {
    await app.menu('restore');
    expect(await app.electron.evaluate(() => globalThis.dialogs.length)).toBe(1);
  }).toPass();
  await app.answer(/Restore a backup/, backup);
  await app.dialog();
  expect(await app.rows()).toBe(later);

  await app.answer(
    /It holds 1 game,.* 0 decks.*\nDecks that you would lose: “Snow”.\nPresets .* changes: “Sundays”/,
    'Restore',
  );
  await expect(unfinished(app)).toHaveText([/Ada and Bo/]);
  expect(await app.rows()).toBe(before);
  expect(readdirSync(join(app.folder, 'backups')).join()).toContain('before-restore');
  await app.call('digital.move', await app.endOfTurn(gameId));
});

test('a damaged database is set aside and a newer one is left alone', async ({ app }) => {
  await app.launch();
  const gameId = await app.startHotSeat();
  const before = await app.rows();
  await app.electron.close();

  const ruined = spoil(app, (bytes) => bytes.fill(0xa5, 0, 100));
  await app.start();
  await app.answer(/is damaged.\nThe latest good backup .* holds 1 game,/, 'Restore the Backup');
  await app.home();
  expect(await app.rows()).toBe(before);
  expect(setAside(app)).toEqual([ruined]);
  await app.electron.close();

  // Damage to the page that holds a game shows only when that game is opened.
  spoil(app, (bytes) => {
    const page = Math.floor(bytes.indexOf('"rulesVersion"') / 4096) * 4096;
    bytes.fill(0xa5, page, page + 4096);
  });
  await app.launch();
  expect((await app.ask('digital.open', { gameId })).ok).toBe(false);
  const reloaded = app.page.waitForEvent('load');
  await app.answer(/is damaged/, 'Restore the Backup');
  await reloaded;
  await app.call('digital.move', await app.endOfTurn(gameId));
  expect(setAside(app)).toHaveLength(2);
  await app.electron.close();

  const newer = spoil(app, (bytes) => bytes.writeUInt32BE(999, 60));
  await app.start();
  expect((await app.dialog()).buttons).toEqual(['Quit']);
  const exited = once(app.electron.process(), 'exit');
  await app.answer(/saved by a newer version/, 'Quit');
  await exited;
  expect(readFileSync(app.database).equals(newer)).toBe(true);
  expect(existsSync(`${app.database}-wal`)).toBe(false);
});

test('play goes on after a really read-only folder and a really full disk', async ({ app }) => {
  const mount = (...args: string[]) => spawnSync('mount', [...args, app.folder]).status === 0;
  test.skip(
    process.platform !== 'linux' || !mount('-t', 'tmpfs', '-o', 'ro,size=16m', 'tmpfs'),
    'Mounting a small disk takes root on Linux.',
  );
  try {
    const { exited, nextLine, tryAgain } = launchBare(app);
    expect(await nextLine()).toContain('The folder cannot be written to');
    expect(mount('-o', 'remount,rw')).toBe(true);
    tryAgain();
    expect([await nextLine(), ...(await exited)]).toEqual(['relaunch', 0, null]);

    writeFileSync(app.database, '');
    expect(spawnSync('mount', ['--bind', '-o', 'ro', app.database, app.database]).status).toBe(0);
    await app.start();
    await app.answer(/cannot be written to/, 'Try Again');
    await app.dialog();
    spawnSync('umount', [app.database]);
    await app.answer(/cannot be written to/, 'Try Again');
    await app.home();

    const move = await app.endOfTurn(await app.startHotSeat());
    const before = await app.rows();
    const ballast = join(app.folder, 'ballast');
    expect(() => writeFileSync(ballast, Buffer.alloc(17 * 2 ** 20))).toThrow('ENOSPC');
    expect((await app.ask('digital.move', move)).refusal.message).toMatch(/did not happen. The disk is full/);
    await app.page.getByRole('button', { name: 'Quick game' }).click();
    await expect(app.page.getByText('The disk is full. Free some space')).toBeVisible();
    await app.menu('backUp');
    await app.answer(/Back up everything/, join(app.folder, 'no room.sqlite'));
    await app.answer(/No backup was made.\nThe disk is full/, 'OK');
    expect(await app.rows()).toBe(before);

    // With room for only the start of a file, the system's first write is short and reports no error.
    const exported = join(app.folder, 'exports/game.json');
    mkdirSync(dirname(exported));
    truncateSync(ballast, statSync(ballast).size - 4096);
    const exporting = app.ask('library.exportGame', { gameId: move.gameId });
    await app.answer(/./, exported);
    expect((await exporting).refusal.message).toContain('The disk is full');
    expect(readdirSync(dirname(exported))).toEqual([]);

    rmSync(ballast);
    await app.call('digital.move', move);
    expect((await app.call('digital.open', { gameId: move.gameId })).revision).toBe(1);
  } finally {
    spawnSync('umount', ['--lazy', app.folder]);
  }
});

test('a disk that is full before anything was logged stops neither play nor a launch for good', async ({
  app,
}) => {
  test.skip(
    process.platform !== 'linux' ||
      spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', app.folder]).status !== 0,
    'Mounting a small disk takes root on Linux.',
  );
  const [ballast, log] = ['ballast', 'logs/arcanum.log'].map((name) => join(app.folder, name));
  const fill = () => expect(() => writeFileSync(ballast, Buffer.alloc(17 * 2 ** 20))).toThrow('ENOSPC');
  try {
    await app.launch();
    const move = await app.endOfTurn(await app.startHotSeat());
    await app.call('library.delete', { gameId: await app.startHotSeat(['Cy', 'Di']) });
    rmSync(join(app.folder, 'logs'), { recursive: true, force: true });
    let printed = 0;
    app.electron.process().stderr.on('data', (chunk) => (printed += chunk.length));
    fill();
    for (let tries = 0; tries < 30; tries++)
      expect((await app.ask('digital.move', move)).refusal.message).toContain('The disk is full');
    expect((await app.call('library.page', { filter: {}, page: 0 })).total).toBe(1);
    expect(printed).toBeLessThan(200_000);

    rmSync(ballast);
    await app.call('digital.move', move);
    await app.electron.evaluate(() => console.error('Room again.'));
    expect(readFileSync(log, 'utf8')).toContain('Room again.');
    await app.electron.close();

    rmSync(join(app.folder, 'logs'), { recursive: true });
    fill();
    const { child, exited, nextLine, tryAgain } = launchBare(app);
    for (let tries = 1; tries <= 3; tries++) {
      expect(await nextLine()).toContain('The disk is full');
      if (tries === 3) rmSync(ballast);
      tryAgain();
    }
    await expect
      .poll(() => (statSync(`${app.database}-shm`, { throwIfNoEntry: false })?.size ?? 0) >= 32_768)
      .toBe(true);
    child.kill('SIGKILL');
    await exited;
    await app.launch();
    expect((await app.call('digital.open', { gameId: move.gameId })).revision).toBe(1);
  } finally {
    spawnSync('umount', ['--lazy', app.folder]);
  }
});

test('a crashed page comes back to the same position, in both modes', async ({ app }) => {
  await app.launch();
  const players = [person('Ada'), bot('Vesper')];
  const player = new TablePlayer(app);
  await app.call('app.setPreferences', { pace: 'instant', motion: 'reduced', sound: false });
  // Playwright gives up on a page that has crashed, so the main process reads this one.
  const inPage = (script: string) =>
    app.electron.evaluate(({ BrowserWindow }, script) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      // A script sent to a page that is down is never answered.
      return webContents.isCrashed() || webContents.isLoading() ? '' : webContents.executeJavaScript(script);
    }, script);
  const crash = () =>
    app.electron.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return new Promise((done) => webContents.once('render-process-gone', () => done(null)));
    });
  const shown = () => inPage(`document.querySelector('main')?.textContent ?? ''`);
  async function expectRevival() {
    const before = await shown();
    expect(before).toMatch(/Ana|Ada/);
    await crash();
    await expect.poll(shown).toBe(before);
  }

  await player.start(players, 3);
  await player.deal();
  await player.playUntil(({ revision, view }) => revision > 0 && view.tasks.length === 0);
  const table = new Companion(app);
  const tableUrl = app.page.url();
  await app.show('Home');
  await table.start();
  await table.bank('Ana', 4);
  await table.expectPool('Ana', 4);
  await expectRevival();

  await inPage(`history.replaceState(null, '', ${JSON.stringify(tableUrl)}); location.reload()`);
  await expect.poll(shown).toContain('End turn');
  await expectRevival();

  await crash();
  await app.answer(/keeps crashing/, 'Start Over');
  await expect.poll(shown).toContain('Unfinished games');
});
