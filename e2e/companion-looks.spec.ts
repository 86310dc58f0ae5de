import { COLORS, storedColorName } from '../src-shared/game/colors';
import { FIRST_EDITION_DECK } from '../src-shared/game/first-edition-deck';
import { expect, test } from './support/app';
import { Companion } from './support/companion';
import { CROWDED, LONG_NAMES } from './support/companion-scenes';
import { expectLegible } from './support/legible';
import { whilePainted } from './support/paint';

/** Runs in the page: targets under 44 px, and whatever is cut off, sticks out of its box or lies on a neighbor. */
function layoutFaults() {
  const root = [...document.querySelectorAll('[role=dialog]')].at(-1) ?? document.body;
  const faults = [];
  const name = (element) => element.ariaLabel ?? element.textContent.trim().slice(0, 30);
  const box = (element) => element.getBoundingClientRect();
  const isInside = (a, b) =>
    a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const targets = [...root.querySelectorAll('button, input, select')];
  for (const target of targets) {
    const { width, height, left, right } = box(target);
    if (Math.min(width, height) < 43.5) faults.push(`small: ${name(target)}`);
    if (left < box(root).left || right > box(root).right) faults.push(`sideways: ${name(target)}`);
    if (root === document.body && !isInside(box(target), box(target.closest('section, header, footer'))))
      faults.push(`outside: ${name(target)}`);
    for (const part of target.querySelectorAll('.text, .note, .count, .marks, .total, .card, .top, kbd'))
      if (box(part).width > 0 && !isInside(box(part), box(target))) faults.push(`cut off: ${name(target)}`);
  }
  if (!isInside(box(root), screen)) faults.push('off the screen');
  if (root !== document.body) return faults;
  const blocks = [...targets, ...root.querySelectorAll('h1, h2, .standing, .sets')];
  blocks.forEach((one, index) => {
    for (const other of blocks.slice(0, index)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      if (across > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1)
        faults.push(`overlap: ${name(one)}, ${name(other)}`);
    }
  });
  return faults;
}

test('a crowded table of six fits from 1280×720 to 4K, its sheets at 1024×680, and it passes axe in both themes and reads in greyscale @slow', async ({
  app,
}) => {
  const table = new Companion(app);
  const { page } = app;
  const [rich, rival] = LONG_NAMES;
  const expectToFit = () => expect.poll(() => page.evaluate(layoutFaults)).toEqual([]);
  const close = () => page.keyboard.press('Escape');
  await table.start({ names: LONG_NAMES, level: 'referee', deck: FIRST_EDITION_DECK }, [
    ...CROWDED,
    { type: 'owe', seat: 0, to: 1, amount: 9 },
    { type: 'park', debts: [0] },
  ]);

  for (const [width, height, textScale] of [
    [3840, 2160, 1],
    [1920, 1080, 1.3],
    [1280, 720, 1],
    [1280, 720, 1.3],
  ]) {
    await app.call('app.setPreferences', { textScale });
    await app.resize(width, height);
    await expectToFit();
  }

  // The sheets are made of the same few parts, and contrast is slow to measure. So a few stand for all in each theme.
  const sheets = [
    () => table.play(rich, 'Bank', 'It is an action card'),
    () => table.play(rich, 'Capture', /^Wild/),
    () => table.play(rich, 'Attack'),
    () => table.play(rich, 'More'),
    () => table.play(rival, 'More', /^Steal/),
    () => table.play(rich, 'More', /^Move, add/, /^Red, worth/),
    () => table.play(rich, /^Pool/),
    () => table.press('1 payment parked', 'Mana 1'),
    () => table.press('Cataclysm', 'Eclipse'),
    () => table.press('0 of 3 plays'),
    () => table.press('Table'),
    () => table.press('Table', /^Seats/),
    () => table.press('Table', 'Ask the referee'),
    () => table.press(/^Log/),
    () => table.press('Table', /^End the game/),
    () => table.press('Table', 'Our rulings'),
    () => table.play(rich, 'More', 'Move a wild'),
    () => table.play(rich, 'More', 'Set up a ward'),
    () => table.play(rich, 'More', 'Owes a payment'),
    () => table.play(rich, 'More', 'Other action card'),
    () => table.play(rich, 'More', 'Leaves the game'),
  ];
  await app.resize(1024, 680);
  for (const [index, open] of sheets.entries()) {
    if (index === 0 || index === sheets.length >> 1) {
      await app.call('app.setPreferences', { theme: index ? 'light' : 'dark' });
      await app.expectAccessible(page, { structure: index === 0 });
    }
    await open();
    await expectToFit();
    // The last entry is in the log in full.
    await expectLegible(page, String(open), '.last');
    await app.expectAccessible(page, { contrast: index % 4 === 0 });
    await close();
  }
  await app.resize(1280, 720);

  await test.step('greyscale', async () => {
    const greysOf = async (locator) =>
      app.electron.evaluate(
        ({ nativeImage }, png) => {
          const pixels = nativeImage
            .createFromBuffer(Buffer.from(png, 'base64'))
            .resize({ width: 20, height: 20 })
            .toBitmap();
          return Array.from(
            { length: 400 },
            (_, at) => 0.11 * pixels[4 * at] + 0.59 * pixels[4 * at + 1] + 0.3 * pixels[4 * at + 2],
          );
        },
        (await whilePainted(page, () => locator.screenshot())).toString('base64'),
      );
    const shareUnlike = (a, b) => a.filter((grey, at) => Math.abs(grey - b[at]) > 48).length / a.length;

    await table.press('1 payment parked');
    const symbols = [];
    for (const color of COLORS)
      symbols.push(
        await greysOf(
          table.sheet
            .getByLabel(new RegExp(`^${storedColorName(color)}, worth`))
            .first()
            .locator('svg'),
        ),
      );
    const closest = Math.min(
      ...symbols.flatMap((one, index) => symbols.slice(0, index).map((other) => shareUnlike(one, other))),
    );
    expect(closest).toBeGreaterThan(0.08);

    await table.tap('Mana 1');
    const [chosen, unchosen] = [true, false].map((pressed) =>
      table.sheet.getByRole('button', { name: 'Mana 1', pressed }).first(),
    );
    expect(shareUnlike(await greysOf(chosen), await greysOf(unchosen))).toBeGreaterThan(0.5);
  });
});
