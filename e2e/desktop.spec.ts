import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/app';
import { expect, test, type Desktop } from './support/desktop';

/** Calls a method of the main window. */
function onWindow(app: Desktop, method: string, ...args: unknown[]) {
  return app.electron.evaluate(
    ({ BrowserWindow }, [method, args]) => BrowserWindow.getAllWindows()[0][method](...args),
    [method, args],
  );
}

const zoom = (app: Desktop) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.getZoomFactor());

test('menus, About, the log, and a second launch', async ({ app }) => {
  const page = await app.launch();

  await app.menu('settings');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await page.keyboard.press('Escape');

  await app.menu('about');
  await app.answer(/An unofficial app.*the game’s authors.*MIT license.*Version \d+\.\d+\.\d+/s, 'OK');

  await page.evaluate(() => console.error('a fault in the page'));
  await app.menu('showLog');
  await expect
    .poll(async () => {
      const [log] = await app.electron.evaluate(() => globalThis.revealed);
      return log && readFileSync(log, 'utf8');
    })
    .toMatch(/Version .*Electron.*\[error\] +Page: a fault in the page/s);

  // The log starts again once it has been deleted, and once it has reached 1 MB.
  const logs = join(app.folder, 'logs');
  rmSync(logs, { recursive: true });
  await app.electron.evaluate(() => ['x'.repeat(2 ** 20), 'Later.'].forEach((text) => console.warn(text)));
  expect(readdirSync(logs)).toEqual(['arcanum.log', 'arcanum.old.log']);
  expect(readFileSync(join(logs, 'arcanum.log'), 'utf8')).toMatch(/^.*Version .*\s+.*Later\.\s+$/);

  await onWindow(app, 'hide');
  const electron = await app.electron.evaluate(() => process.execPath);
  const second = spawn(electron, [ROOT, `--user-data-dir=${app.folder}`, '--no-sandbox'], {
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(() => onWindow(app, 'isVisible')).toBe(true);
  expect(app.electron.windows()).toHaveLength(1);
});

test('the window comes back at its size, place and zoom, or on a monitor that is there', async ({ app }) => {
  const stateFile = join(app.folder, 'window.json');
  writeFileSync(stateFile, JSON.stringify({ bounds: { x: 30_000, y: -9000, width: 1024, height: 680 } }));
  await app.launch();
  const area = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  const opened = await onWindow(app, 'getBounds');
  expect(Math.abs(opened.x + opened.width / 2 - (area.x + area.width / 2))).toBeLessThan(4);
  expect(opened.y).toBeGreaterThanOrEqual(area.y);

  for (let press = 0; press < 5; press++) await app.menu('zoomIn');
  await app.menu('zoomOut');
  expect(await zoom(app)).toBeCloseTo(1.25);
  // A build machine's screen may leave no room beyond the least size, and a system may round what it is asked.
  const [width, height] = [Math.min(1100, area.width), Math.min(684, area.height)];
  await onWindow(app, 'setBounds', {
    x: area.x,
    y: area.y + Math.min(3, area.height - height),
    width,
    height,
  });
  await expect.poll(async () => (await onWindow(app, 'getBounds')).x).toBe(area.x);
  const bounds = await onWindow(app, 'getBounds');
  await expect.poll(() => JSON.parse(readFileSync(stateFile, 'utf8')).bounds).toEqual(bounds);
  await app.electron.close();

  await app.launch();
  expect(await onWindow(app, 'getBounds')).toEqual(bounds);
  expect(await zoom(app)).toBeCloseTo(1.25);
  await app.menu('actualSize');
  expect(await zoom(app)).toBe(1);

  // No game has changed, so there is no backup to wait for.
  const exited = once(app.electron.process(), 'exit');
  await app.electron
    .evaluate(({ app, BrowserWindow }) =>
      process.platform === 'darwin' ? app.quit() : BrowserWindow.getAllWindows()[0].close(),
    )
    // The app may end before it can answer.
    .catch(() => null);
  expect(await exited).toEqual([0, null]);
  expect(readdirSync(join(app.folder, 'backups'))).toHaveLength(1);
});

test('on macOS the app outlives its window, and the Dock, the menu or a second launch reopens it', async ({
  app,
}) => {
  await app.launch();
  await app.startHotSeat();
  async function reopenedBy(cause: () => Promise<unknown>) {
    // In one evaluation: a second could interrupt the closing, and end the pretence before the app has looked.
    await app.electron.evaluate(async ({ app, BrowserWindow }) => {
      const { platform } = process;
      Object.defineProperty(process, 'platform', { value: 'darwin' });
      await new Promise((closed) => {
        app.once('window-all-closed', closed);
        BrowserWindow.getAllWindows()[0].close();
      });
      Object.defineProperty(process, 'platform', { value: platform });
    });
    const [page] = await Promise.all([app.electron.waitForEvent('window'), cause()]);
    return page;
  }

  for (const event of ['activate', 'second-instance']) {
    const page = await reopenedBy(() => app.electron.evaluate(({ app }, event) => app.emit(event), event));
    await expect(page.getByRole('button', { name: /^Resume Ada and Bo/ })).toBeVisible();
  }
  const page = await reopenedBy(() => app.menu('settings'));
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  expect(app.electron.windows()).toHaveLength(1);
});

test('a launch while the app is quitting starts it again, still able to use a setuid sandbox', async ({
  app,
}) => {
  test.skip(process.platform !== 'linux', 'Only Linux has NoNewPrivs.');
  const flagOf = (status: string) => /^NoNewPrivs:.*/m.exec(status)[0];
  const report = join(app.folder, 'second-status');
  const probe = join(ROOT, 'e2e/support/relaunch-probe.cjs');
  const args = ['-r', probe, ROOT, `--user-data-dir=${app.folder}`, '--no-sandbox'];
  const first = spawn(process.env.ELECTRON_EXEC_PATH, args, { stdio: 'ignore', timeout: 60_000 });
  expect(await once(first, 'exit')).toEqual([0, null]);
  await expect.poll(() => existsSync(report) && readFileSync(report, 'utf8')).toBeTruthy();
  expect(flagOf(readFileSync(report, 'utf8'))).toBe(flagOf(readFileSync('/proc/self/status', 'utf8')));
  // It writes its caches as it ends, into the folder that is about to be removed.
  const [, pid] = /^Pid:\s+(\d+)/m.exec(readFileSync(report, 'utf8'));
  await expect.poll(() => existsSync(`/proc/${pid}/exe`)).toBe(false);
});
