import { join } from 'node:path';
import { expect, ROOT, test } from './support/app';
import { chooseFile, HAS_POPPLER, textOf } from './support/workshop';

const deckFile = (name: string) => join(ROOT, 'src-main/decks/fixtures', name);

test('a deck’s letters, line breaks and long texts arrive whole', async ({ app }, testInfo) => {
  const { page } = app;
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
