import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './support/app';
import { expect, test } from './support/desktop';
import { chooseFile, HAS_POPPLER, textOf } from './support/workshop';

const deckFile = (name: string) => join(ROOT, 'src-main/decks/fixtures', name);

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

test('a deck’s letters, line breaks and long texts arrive whole', async ({ app }, testInfo) => {
  const page = await app.launch();
  await app.resize(1280, 720);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const importDeck = (path: string) => chooseFile(app, path).then(() => press('Import…'));
  const dialog = page.getByRole('dialog');
  const cutOff = () =>
    page.locator('.card .card-name, .card .card-text').evaluateAll((all) =>
      all
        .filter((words) => {
          const room = words.matches('.card-name') ? words.parentElement.clientHeight : words.clientHeight;
          return (words.firstElementChild ?? words).offsetHeight > room + 2;
        })
        .map((words) => words.textContent),
    );
  await app.show('Workshop');
  await page.getByRole('listbox').waitFor();
  expect(await cutOff()).toEqual([]);

  await importDeck(deckFile('windows-1251.csv'));
  await dialog.getByLabel('Encoding').selectOption({ label: 'Cyrillic (Windows-1251): Рубин' });
  await expect(dialog.getByRole('listitem')).toHaveText(['Рубин']);
  await app.expectAccessible();
  await press('Cancel');
  expect(await app.call('workshop.decks')).toEqual([]);
  await press('Import…');
  await dialog.getByLabel('Encoding').selectOption('windows-1253');
  await expect(dialog.getByRole('listitem')).toHaveText(['Πσαθν']);
  await press('Import');
  await expect(page.getByRole('option', { name: 'Πσαθν, 3 copies' })).toBeVisible();

  await importDeck(deckFile('line-breaks.csv'));
  await press('OK');
  const text = page.locator('textarea');
  await text.press('ControlOrMeta+End');
  await text.pressSequentially('\n- Pass');
  await text.blur();
  expect(await page.locator('.preview .card-text').innerText()).toBe(
    'Choose one:\n- Draw two cards\n- Gain 1 mana\n- Pass',
  );
  await text.fill('Line\n'.repeat(20));
  await expect(page.getByText('Not all the words fit on the card.')).toBeVisible();
  await press('Print…');
  await expect(dialog).toContainText('Not all the words fit on “Crossroads”');
  await press('Cancel');

  await importDeck(deckFile('long-text.csv'));
  await expect(page.getByLabel('Deck name')).toHaveValue('long-text');
  await press('Print…');
  await expect(dialog).not.toContainText('Not all the words');
  expect(await cutOff()).toEqual([]);
  const pdf = testInfo.outputPath('long.pdf');
  await chooseFile(app, pdf);
  await press('Save PDF…');
  await expect(page.getByText('Saved “long.pdf”.')).toBeVisible({ timeout: 120_000 });
  if (HAS_POPPLER) expect(textOf(pdf)[0]).toContain('LASTWORD');
});
