import { COLORS, storedColorName } from '../src-shared/game/colors';
import { DEFAULT_RULES, SECOND_EDITION_RULES } from '../src-shared/game/house-rules';
import { STANDARD_DECK } from '../src-shared/game/standard-deck';
import { expect, test } from './support/app';
import { expectLegible, LOOKALIKES as NAMES, tableMisfits } from './support/legible';
import { stage, withSpares } from './support/stage';
import { partsOf } from './support/table-parts';

/** The cards in a place whose names are cut short, or lie under the next card. */
const hiddenNames = (place) =>
  place.locator('button .card').evaluateAll((cards) =>
    cards
      .filter((card) => {
        const { right, bottom } = card.getBoundingClientRect();
        return (
          card.scrollWidth > card.clientWidth ||
          !card.contains(document.elementFromPoint(right - 4, bottom - 4))
        );
      })
      .map((card) => card.textContent),
  );

test('at 1024×680 with 130% text and six long names, every screen is legible @slow', async ({ app }) => {
  const { page } = app;
  const { card, button, seat, prompt } = partsOf(page);
  const dialog = page.getByRole('dialog');
  const check = async (name: string, allowed?: string) => {
    await expectLegible(page, name, allowed);
    // Other tests put the rest through axe.
    if (['Ladder', 'puzzle', 'rivals'].includes(name)) await app.expectAccessible();
  };
  const concede = async () => {
    await button('Concede').click();
    await dialog.getByRole('button', { name: 'Concede' }).click();
    await expect(dialog).toContainText('conceded');
  };
  await app.resize(1024, 680);
  await app.call('app.setPreferences', { textScale: 1.3 });
  const gameId = await stage(
    app,
    NAMES,
    {
      seats: [
        {
          hand: ['Lance', 'Resurrection', 'Ward of Magenta', 'Amplify', 'Magenta', 'Nullify', 'Insight'],
          pool: ['Mana 5', 'Mana 1'],
          collection: ['Green', 'Green', 'Prism:magenta'],
        },
        {
          collection: [
            'Red',
            'Orange',
            'Yellow',
            'Green',
            'Cyan',
            'Blue',
            'Purple',
            'Magenta',
            'White',
            'Grey',
            'Black',
          ],
        },
        {
          collection: ['White', 'White', 'Magenta', 'Prism:magenta'],
          wards: ['Ward of Red', 'Ward of White'],
        },
        { pool: ['Mana 3'], collection: ['Black', 'Black', 'Black'] },
        { collection: ['Orange'], pool: [5, 4, 3, 3, 2, 2, 1, 1].map((value) => `Mana ${value}`) },
        { pool: [5, 4, 3, 3, 3, 2, 2, 1, 1, 1].map((value) => `Mana ${value}`) },
      ],
      zone: ['Red', 'Blue', 'Cyan', 'Yellow', 'Purple', 'Grey', 'Orange'],
      claimedBy: [null, null, 0, 1, 2, 4, 5],
      position: { runOuts: 5, round: 8 },
    },
    withSpares(STANDARD_DECK),
    1,
    { ...DEFAULT_RULES, setsToWin: 5 },
  );

  await expect(page.getByRole('banner').getByText('Last round')).toBeInViewport({ ratio: 1 });
  for (const name of NAMES) await expect(seat(name).getByRole('heading')).toHaveText(name);
  await expect(page.locator('.owner bdi')).toHaveText([
    'Yours',
    'C. Worthington',
    'C. Whittingham',
    /Li$/,
    /Lu$/,
  ]);
  expect(await tableMisfits(page)).toEqual([]);
  const names = await page.locator('[aria-label=Hand] .title').evaluateAll((all) =>
    all.filter((name) => {
      const { right, top, height } = name.getBoundingClientRect();
      const isOnTop = name.closest('button').contains(document.elementFromPoint(right - 2, top + height / 2));
      return isOnTop && parseFloat(getComputedStyle(name).fontSize) >= 12;
    }),
  );
  expect(names).toHaveLength(7);
  await check('table');

  await card('Lance').click();
  const targets = prompt.getByRole('group', { name: 'Target' }).locator('bdi');
  await expect(targets).toHaveCount(5);
  expect(new Set(await targets.allTextContents()).size).toBe(5);
  expect(await tableMisfits(page)).toEqual([]);
  const ticked = await page
    .locator('[aria-pressed=true]')
    .evaluateAll((all) => all.filter((one) => getComputedStyle(one, '::after').content !== 'none').length);
  expect(ticked, 'the chosen card has a tick, and the chosen color’s button has none').toBe(1);
  await check('attack');
  await button('Cancel').click();
  await button('Settings').click();
  await check('settings');
  await page.keyboard.press('Escape');

  await concede();
  await check('result');

  // A missed win, for the review to find.
  const nearWin = {
    hand: ['Red', 'Mana 1', 'Lance'],
    collection: ['White', 'White', 'Grey', 'Grey', 'Red', 'Red'],
  };
  await stage(app, NAMES, { seats: [nearWin, { pool: ['Mana 5'] }, {}, {}, {}, {}] });
  await card('Red').click();
  await button('Discard').click();
  await concede();

  // A replay's heading repeats the library's line about the game.
  const summaries = 'header .one-line';
  await button('Review').click();
  await page.getByRole('region', { name: 'Verdict' }).waitFor();
  await check('review', summaries);
  await app.show('Challenges');
  for (const [tab, ready] of [
    ['Daily deal', 'Play today’s deal'],
    ['Ladder', 'Play Pip'],
    ['Puzzles', 'Next puzzle'],
  ]) {
    await page.getByRole('radio', { name: tab }).check();
    await button(ready).waitFor();
    await check(tab);
  }
  await page.getByRole('listitem').getByRole('button').last().click();
  await button(/^Hint/).first().click();
  await button('Tell me more').waitFor();
  expect(await tableMisfits(page)).toEqual([]);
  await check('puzzle');

  for (const [route, ready] of [
    [`Replay?gameId=${gameId}`, 'Replay'],
    ['Library', 'Library'],
    ['Players', 'Players'],
    ['Standings', /./],
    ['CompanionSetup', /./],
    ['Home', /./],
    ['Workshop', /orkshop/],
  ]) {
    await app.show(route);
    await page.getByRole('heading', { level: 1, name: ready }).waitFor();
    await check(route.split('?')[0], summaries);
  }
  for (const pane of (await page.getByRole('radiogroup', { name: 'Show' }).getByRole('radio').all()).slice(
    1,
  )) {
    await pane.check();
    await check('workshop-pane');
  }
  await app.show('NewGame');
  await page.getByRole('button', { name: /^Seat 2:/ }).waitFor();
  await check('new-game');
  for (const [name, open] of [
    ['rivals', () => button(/^Seat 2:/).click()],
    ['house-rules', () => button('Change…').click()],
    ['rulebook', () => page.keyboard.press('F1')],
    ['shortcuts', () => button('Keyboard shortcuts').click()],
  ]) {
    await open();
    await dialog.waitFor();
    await check(name);
    await dialog.getByRole('button', { name: 'Close' }).click();
  }
});

test('a crowded partition zone shows every name, and a stack of copies gives up one at a time', async ({
  app,
}) => {
  const { page } = app;
  const { button, prompt } = partsOf(page);
  const zone = page.getByRole('region', { name: 'Partition zone' });
  const free = [...COLORS.map(storedColorName), 'Prism', 'Magenta', 'Magenta'];
  await stage(
    app,
    NAMES,
    {
      seats: [{ hand: ['Lance'], pool: ['Mana 5', 'Mana 2'] }, {}, {}, {}, {}, {}],
      zone: [...free, 'Red', 'Blue', 'Magenta', 'Magenta', 'Orange'],
      claimedBy: [...free.map(() => null), 0, 0, 1, 1, 2],
    },
    withSpares(STANDARD_DECK),
    1,
    // Only timed claims can crowd the zone so.
    SECOND_EDITION_RULES,
  );
  const stack = zone.getByRole('list', { name: 'Conjured colors' }).getByRole('button', { name: /^Magenta/ });
  for (const [width, height, textScale] of [
    [1920, 1080, 1],
    [1280, 720, 1],
    [1024, 680, 1.3],
  ]) {
    await app.resize(width, height);
    await app.call('app.setPreferences', { textScale });
    await expect(zone.getByRole('listitem')).toHaveCount(16);
    await expect.poll(() => hiddenNames(zone)).toEqual([]);
  }
  await expectLegible(page, 'crowded-zone');
  await app.expectAccessible();

  await expect(stack).toHaveAccessibleName(/3 copies$/);
  await stack.click();
  await expect(prompt).toContainText('Magenta');
  // Under a prompt, a claim shows its owner's face alone.
  await expect(zone.locator('.owner text')).toHaveText(['MF', 'C2', 'Wh']);
  expect(await tableMisfits(page)).toEqual([]);
  await button(/^Capture with/).click();
  await expect(stack).toHaveAccessibleName(/2 copies$/);
});

test('a hand of twelve shows every name and value, and a large pool every stack', async ({ app }) => {
  const { page } = app;
  const { card, button } = partsOf(page);
  const hand = page.getByRole('region', { name: 'Hand', exact: true });
  const held = ['Lance', 'Resurrection', 'Ward of Magenta', 'Amplify', 'Magenta', 'Nullify', 'Insight'];
  const extra = ['Mana 5', 'Prism', 'Ward of White', 'Orange', 'Summon'];
  const pool = [5, 5, 4, 4, 3, 3, 2, 2, 1, 1].map((value) => `Mana ${value}`);
  await app.call('app.setPreferences', { textScale: 1.3 });
  await stage(
    app,
    NAMES,
    { seats: [{ hand: [...held, ...extra] }, { pool }, {}, {}, {}, {}] },
    withSpares(STANDARD_DECK),
    // The next player is a person too, so that the game waits on their turn.
    2,
  );
  for (const [width, height] of [
    [1280, 720],
    [1024, 680],
  ]) {
    await app.resize(width, height);
    await expect(hand.getByRole('listitem')).toHaveCount(12);
    await expect.poll(() => hiddenNames(hand)).toEqual([]);
    await expectLegible(page, `large-hand-${width}`);
    expect(await tableMisfits(page)).toEqual([]);
  }
  await expect(card('Lance')).toHaveText('3Lance');
  await app.expectAccessible(page, { contrast: false });

  await button('End turn').click();
  for (const name of extra) await card(name).click();
  await button(/^Discard 5/).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Worthington');
});
