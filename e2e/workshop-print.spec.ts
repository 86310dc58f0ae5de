import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, ROOT, test } from './support/app';
import { chooseFile, HAS_POPPLER, render, textOf } from './support/workshop';

/** In millimeters. The pages are rendered at 0.1 mm a pixel, and a PDF rounds A4 to 209.9 mm. */
function expectNear(measured: number[], wanted: number[]) {
  expect(
    measured.map((length, at) => (Math.abs(length - wanted[at]) <= 0.151 ? wanted[at] : length)),
  ).toEqual(wanted);
}
const middles = (runs) => runs.map(({ middle }) => middle);

test('a deck prints at its true size, with backs that meet their faces', async ({ app }, testInfo) => {
  test.skip(!HAS_POPPLER, 'Measuring a PDF needs pdftoppm and pdftotext, from Poppler.');
  const { page } = app;
  const { deck: standard, rules } = await app.call('digital.lastSetup');
  const text = 'Everyone sings a long song. '.repeat(10) + 'The very end.';
  const jest = {
    name: 'W'.repeat(40),
    value: 99,
    copies: 1,
    effect: { type: 'tableOnly', kind: 'spell', text },
  };
  const some = standard.cards.filter((_, index) => index % 5 === 1).slice(0, 9);
  await chooseFile(app, join(ROOT, 'src-main/decks/fixtures/dawn.jpg'));
  // The second is one that this computer does not have.
  const pictures = [await app.call('workshop.addPicture', { file: null, besides: [] }), '0'.repeat(64)];
  const cards = [...some.map((card, at) => ({ ...card, copies: 1, picture: pictures[at] })), jest];
  const { id, deck } = await app.call('workshop.addDeck', { ...standard, name: 'Ten cards', cards });

  const a4 = testInfo.outputPath('a4.pdf');
  await chooseFile(app, a4);
  await app.show(`Workshop?deckId=${id}`);
  await page.getByRole('button', { name: 'Print…' }).click();
  for (const name of ['A4', 'On the other side']) await page.getByRole('radio', { name }).check();
  await expect(page.getByText('5 pages.')).toBeVisible();
  await app.expectAccessible();
  await page.getByRole('button', { name: 'Save PDF…' }).click();
  await expect(page.getByText('Saved “a4.pdf”.')).toBeVisible({ timeout: 120_000 });

  const pages = textOf(a4);
  expect(pages).toHaveLength(5);
  expect(execFileSync('pdfimages', ['-list', a4], { encoding: 'utf8' })).toMatch(/image +48 +28 /);
  expect(pages[2].replace(/\s+/g, ' ')).toContain('The very end.');
  expect(pages[4].replace(/\s+/g, ' ')).toContain('Be first to hold 3 complete sets');
  const [faces, lastFace, lastBack] = [1, 3, 4].map((number) => render(a4, number));
  expectNear(middles(faces.across(12)), [10.5, 73.5, 136.5, 199.5]);
  expectNear(middles(faces.down(6)), [16.5, 104.5, 192.5, 280.5]);
  // The one card of the last sheet, with its bleed: flipped on the long edge, its back lies behind it.
  const [face, back] = [lastFace.across(30, 250), lastBack.across(30, 250)];
  expectNear([face[0].from + 1, face.at(-1)!.to - 1], [10.5, 73.5]);
  expectNear([lastBack.width - back.at(-1)!.to + 2, lastBack.width - back[0].from - 2], [10.5, 73.5]);
  expectNear([lastBack.down(150, 250)[0].from + 2, lastBack.down(150, 250).at(-1)!.to - 2], [16.5, 104.5]);

  await test.step('on Letter, saving ink, with every rule changed and the backs moved', async () => {
    const letter = testInfo.outputPath('letter.pdf');
    await chooseFile(app, letter);
    const numbers = Object.entries(rules).flatMap(([key, value]) =>
      typeof value === 'number' ? [[key, value + 1]] : [],
    );
    const changed = {
      ...rules,
      ...Object.fromEntries(numbers),
      ...{ capturePlay: 'always', captureBy: 'conjurer', discardPlay: 'free', wildSets: 'needsRealCard' },
      ...{ dusk: 'draw', bankedActions: 'recover', spellPlay: 'play' },
    };
    const setSizes = Object.fromEntries(
      Object.keys(deck.setSizes).map((color, at) => [color, 1 + (at % 10)]),
    );
    const backShift = { right: 1, down: -0.5 };
    const options = { paper: 'letter', contents: 'both', backs: true, inkSaving: true, backShift };
    await app.call('workshop.print', { deck: { ...deck, setSizes }, rules: changed, options });

    const pages = textOf(letter);
    expect(pages).toHaveLength(5);
    expect(pages[4].replace(/\s+/g, ' ')).toMatch(/hold 4 complete sets.*House rules.*the table decides/);
    const [front, rear, reference] = [1, 2, 5].map((number) => render(letter, number));
    expectNear([front.width, front.height], [215.9, 279.4]);
    expectNear(middles(front.across(4)), [13.45, 76.45, 139.45, 202.45]);
    expectNear(middles(front.down(9)), [7.7, 95.7, 183.7, 271.7]);
    expect(front.ink()).toBeLessThan(faces.ink() / 4);
    expect(reference.down(108).at(-1)!.to).toBeLessThan(279.4 - 12);
    // With no bleed, it is the cards' own frames that show where each side's cards lie.
    const centers = (runs) => [0, 2, 4].map((at) => (runs[at].middle + runs[at + 1].middle) / 2);
    expectNear(
      centers(
        front
          .across(28)
          .filter(({ middle }) => Math.abs(((middle - 13.45) % 63) - 31.5) > 28 && middle < 203),
      ),
      [44.95, 107.95, 170.95],
    );
    expectNear(centers(rear.across(26)), [45.95, 108.95, 171.95]);
    expectNear(centers(rear.down(21)), [51.2, 139.2, 227.2]);
  });

  await test.step('cancelling leaves no file and no window', async () => {
    const never = testInfo.outputPath('never.pdf');
    await chooseFile(app, never);
    const options = await app.call('workshop.printOptions');
    expect(options.paper).toBe('letter');
    const opened = app.electron.waitForEvent('window');
    const printing = app.call('workshop.print', {
      deck: { ...deck, cards: [{ ...jest, copies: 1000 }] },
      rules,
      options,
    });
    await opened;
    await app.call('workshop.cancelPrint');
    expect(await printing).toBeNull();
    expect(existsSync(never)).toBe(false);
    expect(await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);
  });
});
