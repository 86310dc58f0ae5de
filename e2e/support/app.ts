import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import AxeBuilder from '@axe-core/playwright';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';

export const ROOT = resolve(import.meta.dirname, '../..');
const AXE = readFileSync(join(ROOT, 'node_modules/axe-core/axe.min.js'), 'utf8');

/** The real app on a data folder of its own. */
export class App {
  electron!: ElectronApplication;
  page!: Page;
  readonly errors: string[] = [];
  private lastPress = { key: '', at: 0 };

  constructor(readonly folder: string) {}

  async launch() {
    this.electron = await _electron.launch({ args: [ROOT, `--user-data-dir=${this.folder}`] });
    this.page = await this.electron.firstWindow();
    this.page.setDefaultTimeout(30_000);
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    await this.resize(1280, 720);
    await this.page.getByRole('heading', { level: 1 }).waitFor();
    return this.page;
  }

  /** As a crash would: no chance to save anything. */
  async kill() {
    const child = this.electron.process();
    const exited = new Promise((done) => child.once('exit', done));
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await exited;
  }

  resize(width: number, height: number) {
    return this.page.setViewportSize({ width, height });
  }

  /** Presses a key on purpose: never so soon after the same key that the app takes it for a double press. */
  async press(key: string) {
    if (key === this.lastPress.key && !/^(Arrow|Tab)/.test(key))
      await setTimeout(Math.max(0, this.lastPress.at + 420 - performance.now()));
    await this.page.keyboard.press(key);
    this.lastPress = { key, at: performance.now() };
  }

  /** An IPC call from the page, with its reply as a value. */
  ask(name: string, input: unknown = null) {
    return this.page.evaluate(([name, input]) => window.arcanum.call(name, input), [name, input]);
  }

  /** An IPC call that must succeed. */
  async call(name: string, input: unknown = null) {
    const reply = await this.ask(name, input);
    if (!reply.ok) throw new Error(`${name}: ${reply.refusal.message}`);
    return reply.value;
  }

  /** Goes straight to a screen, such as `Digital?gameId=…`. */
  async show(route: string) {
    await this.page.evaluate((hash) => history.replaceState(null, '', hash), `#${route}`);
    await this.page.reload();
  }

  async expectAccessible(page = this.page, only?: string) {
    // axe is slow to load, so it is loaded once in each page, and slow to describe what passes.
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : AXE;
    const axe = new AxeBuilder({ page, axeSource }).options({ resultTypes: ['violations'] });
    if (only) axe.include(only);
    // Electron cannot open the extra page that axe's default mode wants.
    const { violations } = await axe.setLegacyMode().analyze();
    expect(
      violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
      ),
    ).toEqual([]);
  }
}

/** Each test gets a running app with no pauses, motion or sound, and fails on any error in the page. */
export const test = base.extend<{ app: App }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads its fixtures from this pattern
  app: async ({}, use, testInfo) => {
    const app = new App(mkdtempSync(join(tmpdir(), 'arcānum test ')));
    await app.launch();
    await app.call('app.setPreferences', { pace: 'instant', motion: 'reduced', sound: false });
    await use(app);
    if (testInfo.status !== testInfo.expectedStatus)
      await app.page.screenshot({ path: testInfo.outputPath('failure.png') }).catch(() => null);
    await app.electron.close().catch(() => null);
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
    expect(app.errors).toEqual([]);
  },
});

export { expect };
