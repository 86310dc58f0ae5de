import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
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
  const bounds = { x: area.x, y: area.y + 3, width: Math.min(1100, area.width), height: 684 };
  await onWindow(app, 'setBounds', bounds);
  await expect.poll(() => JSON.parse(readFileSync(stateFile, 'utf8')).bounds).toEqual(bounds);
  await app.electron.close();

  await app.launch();
  expect(await onWindow(app, 'getBounds')).toEqual(bounds);
  expect(await zoom(app)).toBeCloseTo(1.25);
  await app.menu('actualSize');
  expect(await zoom(app)).toBe(1);

  // No game has changed, so there is no backup to wait for.
  const exited = once(app.electron.process(), 'exit');
  await app.electron.evaluate(
    ({ BrowserWindow }) => void setTimeout(() => BrowserWindow.getAllWindows()[0].close(), 20),
  );
  expect(await exited).toEqual([0, null]);
  expect(readdirSync(join(app.folder, 'backups'))).toHaveLength(1);
});
