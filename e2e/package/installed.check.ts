import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, test } from '@playwright/test';
import { Companion } from '../support/companion';
import { bot, person, TablePlayer } from '../support/digital';
import { CAN_SANDBOX, EXECUTABLE, InstalledApp, RESOURCES } from './installed-app';

test('it is small, fused, and holds no sources and one SQLite binary', async () => {
  const archive = join(RESOURCES, 'app.asar');
  const unpacked = readdirSync(`${archive}.unpacked`, { recursive: true })
    .map((name) => statSync(join(`${archive}.unpacked`, name)))
    .filter((entry) => entry.isFile());
  const bytes = [statSync(archive), ...unpacked].reduce((sum, { size }) => sum + size, 0);
  console.log(`app.asar and its unpacked folder: ${(bytes / 1e6).toFixed(1)} MB`);
  expect(bytes).toBeLessThan(12e6);

  const files = listPackage(archive, { isPack: false }).map((name) => name.replaceAll('\\', '/'));
  expect(files.filter((name) => /\.(ts|svelte|map|c|h|cpp|hpp|gypi?)$/.test(name))).toEqual([]);
  expect(files.filter((name) => name.endsWith('.node'))).toEqual([
    `/node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`,
  ]);
  expect(readFileSync(join(RESOURCES, 'THIRD-PARTY-NOTICES.txt'), 'utf8')).toContain('SIL OPEN FONT LICENSE');

  const wire = await getCurrentFuseWire(
    process.platform === 'linux' ? join(RESOURCES, '../coloris-arcanum') : EXECUTABLE,
  );
  const fuses = {
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    EnableEmbeddedAsarIntegrityValidation: '1',
    OnlyLoadAppFromAsar: '1',
  };
  for (const [name, state] of Object.entries(fuses))
    expect(String.fromCharCode(wire[FuseV1Options[name]]), name).toBe(state);

  if (!EXECUTABLE.startsWith('/usr/bin/')) return;
  expect(readFileSync('/usr/share/applications/coloris-arcanum.desktop', 'utf8')).toContain(
    'Name=Colōris Arcānum',
  );
  expect(existsSync('/usr/share/icons/hicolor/scalable/apps/coloris-arcanum.svg')).toBe(true);
});

test('it plays both modes, restarts and resumes, and never uses the network', async () => {
  const app = new InstalledApp();
  const [player, companion] = [new TablePlayer(app), new Companion(app)];
  const story = () => app.page.getByRole('log');
  try {
    await app.launch();
    if (process.platform === 'linux' && CAN_SANDBOX) {
      const [renderer] = await app.rendererIds();
      const namespaces = (id) =>
        /^NSpid:(.*)/m
          .exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]
          .trim()
          .split(/\s+/);
      expect(readFileSync(`/proc/${renderer}/status`, 'utf8')).toMatch(/^Seccomp:\s+2/m);
      expect(namespaces(renderer).length).toBeGreaterThan(namespaces('self').length);
    }
    await app.call('app.setPreferences', { pace: 'instant', motion: 'reduced' });

    await player.start([person('Zoë'), bot('Vesper', 'archmage')], 3);
    await player.deal();
    await player.playUntil(({ view }) => view.round >= 3);
    const screen = await player.waitingScreen();
    const { pool, collection } = screen.view.seats[1];
    expect(pool.length + collection.length, 'the bot has laid cards').toBeGreaterThan(0);
    const told = await story().innerText();

    const { deck, rules } = await app.call('digital.lastSetup');
    await app.call('workshop.startLab', {
      deck,
      rules,
      players: 2,
      games: 4,
      bot: 'adept',
      baseline: 'same',
    });
    await expect.poll(async () => (await app.call('workshop.labRun')).status).toBe('done');

    await companion.start();
    await companion.bank('Ana', 4);
    await companion.expectPool('Ana', 4);
    await app.quit();
    // The backup is made in a worker, with SQLite loaded from inside the archive.
    expect(readdirSync(join(app.data, 'backups')).join()).toContain('automatic');

    await app.launch();
    await player.button(/^Resume Zoë and Vesper/).click();
    await expect(app.page.locator('[data-revision]')).toHaveAttribute(
      'data-revision',
      String(screen.revision),
    );
    await expect(story()).toHaveText(told, { useInnerText: true });
    await app.show('Home');
    await player.button(/^Resume Ana and Ben/).click();
    await companion.expectPool('Ana', 4);
    await companion.bank('Ana', 1);
    await companion.expectPool('Ana', 5);
    await app.quit();

    expect(app.requested.size).toBeGreaterThan(0);
    expect([...app.requested].filter((address) => !address?.startsWith('app://arcanum/'))).toEqual([]);
    // A search worker that failed to start would be logged, and its bot would move all the same.
    const log = join(app.data, 'logs/arcanum.log');
    expect(existsSync(log) ? readFileSync(log, 'utf8') : '').not.toContain('[error]');
    expect(app.errors).toEqual([]);
  } finally {
    await app.kill();
    rmSync(app.folder, { recursive: true, force: true, maxRetries: 5 });
  }
});
