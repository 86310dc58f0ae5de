import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/desktop';

test('saves keep off the app’s own files, and dialogs start where the last one ended', async ({
  app,
}, testInfo) => {
  await app.launch();
  const gameId = await app.startHotSeat();
  const { deck, rules } = await app.call('digital.lastSetup');
  const options = await app.call('workshop.printOptions');
  const exportGame = ['library.exportGame', { gameId }];
  const saves = [
    exportGame,
    ['library.exportGames', { filter: {} }],
    ['library.exportResults', { filter: {}, separator: ',' }],
    ['workshop.exportDeck', { deck, format: 'csv' }],
    ['workshop.print', { deck, rules, options }],
  ];
  /** Gives the reply, and where the dialog started. */
  async function through([name, input], path: string) {
    const reply = app.ask(name, input);
    await app.dialog();
    const start = await app.electron.evaluate(() => globalThis.dialogs[0].defaultPath);
    await app.answer(/./, path);
    return { start, ...(await reply) };
  }

  for (const save of saves)
    expect((await through(save, app.database)).refusal.message).toContain('keeps its own files there');
  await app.menu('backUp');
  await app.answer(/Back up everything/, `${app.database}-wal`);
  await app.answer(/No backup was made.\n.*keeps its own files there/, 'OK');

  const folder = testInfo.outputPath('my games');
  const file = join(folder, 'game.json');
  expect((await through(exportGame, file)).refusal.message).toContain('The folder is not there');
  mkdirSync(folder, { recursive: true });
  expect((await through(exportGame, file)).value.games).toBe(1);
  await app.electron.close();

  await app.launch();
  await app.call('library.note', { gameId, note: 'Mine' });
  writeFileSync(file, readFileSync(file, 'utf8').replace('"note": ""', '"note": "Theirs"'));
  await app.show('Library');
  await app.page.getByLabel('Show').selectOption('deleted');
  await expect(app.page.getByRole('heading', { name: 'No deleted games' })).toBeVisible();
  await app.page.getByRole('button', { name: 'Import…' }).click();
  await app.dialog();
  expect(await app.electron.evaluate(() => globalThis.dialogs[0].defaultPath)).toBe(folder);
  await app.answer(/Import games/, file);
  await expect(app.page.getByRole('dialog')).toContainText('a different note for 1 game');

  // As on Windows when the Documents folder is missing.
  rmSync(folder, { recursive: true });
  const home = await app.electron.evaluate(({ app }) => {
    const getPath = app.getPath.bind(app);
    app.getPath = (name) => getPath(name === 'documents' ? 'no such place' : name);
    return getPath('home');
  });
  expect((await through(exportGame, file)).start).toContain(join(home, 'arcanum-'));
});
