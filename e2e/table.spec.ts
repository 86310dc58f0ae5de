import { TWO_SETS } from '../src-main/engine/testing/scene';
import { COLORS, storedColorName } from '../src-shared/game/colors';
import { FIRST_EDITION_DECK } from '../src-shared/game/first-edition-deck';
import { expect, test } from './support/app';
import { tableMisfits } from './support/legible';
import { stage, withSpares } from './support/stage';
import { partsOf } from './support/table-parts';

test('reasons, previews, cancelling, dragging, undo and double clicks', async ({ app }) => {
  await stage(app, ['Ada', 'Vesper', 'Orrin'], {
    seats: [
      {
        hand: ['Bolt', 'Echo', 'Usurp', 'White', 'Mana 4', 'Steal', 'Nova'],
        pool: ['Mana 1', 'Mana 2', 'Mana 3', 'Mana 5'],
        collection: ['Green', 'Green', 'Prism:red'],
      },
      { hand: ['Mana 1'], collection: ['Green', 'Blue'], wards: ['Ward of Blue'] },
      { hand: ['Mana 3'] },
    ],
    top: ['Mana 1', 'Mana 1', 'Mana 1', 'Mana 2', 'Rift'],
  });
  const { page } = app;
  const { card, button, seat, prompt, story, table } = partsOf(page);

  await expect(card('Mana 4').locator('.art')).toHaveText('4');
  await card('Usurp').click();
  await expect(prompt).toContainText('No opponent has a complete, unshielded set.');
  await expect(button('Ruling R24')).toHaveText('Ruling');
  await button('Ruling R24').click();
  await expect(page.getByRole('dialog').locator('[aria-current=true]')).toContainText('R24 ruling');
  await button('Close').click();

  await card('Bolt').dragTo(seat('Orrin'));
  await card('Echo').click();
  await expect(prompt).toContainText('Bolt: attack Orrin');
  await expect(prompt.getByRole('status')).toHaveText(
    /\(\s*2 Bolt\s*\+\s*2 Green\s*\) ×\s*2 Echo\s*= power 8 · 2 plays/,
  );
  await app.expectAccessible();

  await card('White').click();
  const paying = prompt.getByRole('group', { name: 'Pay with' });
  await expect(paying.getByRole('button', { pressed: true })).toHaveText([/^\s*1/, /^\s*3/]);
  await paying.getByRole('button', { name: 'Mana 1' }).click();
  await expect(button(/^Capture with/)).toBeDisabled();
  await paying.getByRole('button', { name: 'Mana 2' }).click();
  await expect(prompt).toContainText('No change is given');
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(prompt).toHaveCount(0);
  await expect(table).toHaveAttribute('data-revision', '0');

  await card('Mana 4').dragTo(seat('Ada'));
  await card('White').dragTo(page.locator('[data-drop=zone]'));
  await card('Nova').dragTo(button(/^Discard pile/));
  await expect(story).toContainText(/banks\s*4.*conjures White.*discards Nova/s);
  await card('Bolt').dragTo(seat('Ada'));
  await expect(page.getByRole('region', { name: 'Messages' })).toContainText('No plays are left');
  await button('Dismiss').click();
  await button(/^Discard pile/).click();
  await expect(page.getByRole('dialog').getByRole('img', { name: /^Nova/ })).toBeVisible();
  await page.keyboard.press('Escape');

  await button('Undo').click();
  await button('Undo the move').click();
  await card('Steal').click();
  await expect(button(/^Vesper’s Blue/)).toHaveCount(0);
  await card('Steal').dragTo(button(/^Vesper’s Green/));
  await expect(story).toContainText('Ada completes Green.');
  await expect(story).not.toContainText('Nova');

  await button(/^Ada’s Red/).click();
  await prompt.getByRole('button', { name: 'White' }).click();
  await expect(button('Ada’s White, 1 of 2, 1 wild')).toBeVisible();

  await button('Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText('Do it');

  await app.call('app.setPreferences', { pace: 'slow', motion: 'full', sound: true });
  await button('End turn').dblclick();
  await button('Skip to my turn').click();
  await expect(page.getByRole('note')).toContainText(/Since your last turn:.*Rift strikes/);
  await expect(page.getByRole('banner')).toContainText('Round 2');

  await button('Concede').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Concede' }).click();
  await expect(page.getByRole('dialog')).toContainText('The game is conceded to the bots');
});

test('a threat is shown and stopped, the hand keeps its order, and each aid can be turned off', async ({
  app,
}) => {
  const gameId = await stage(app, ['Ada', 'Vesper'], {
    seats: [
      { hand: ['Bolt', 'Blue', 'Mana 5', 'Ward of Red'] },
      { pool: ['Mana 5'], collection: [...TWO_SETS, 'Red', 'Red'], wards: ['Ward of Blue'] },
    ],
    zone: ['Red'],
  });
  const { page } = app;
  const { card, button, seat, prompt } = partsOf(page);
  const expectHand = (...names) =>
    expect(page.locator('[data-hand] button')).toHaveText(names.map((name) => new RegExp(name)));

  await button('Sort the hand by kind').click();
  await expectHand('Mana', 'Blue', 'Bolt', 'Ward');
  await card('Ward').dragTo(card('Blue'));
  await expectHand('Mana', 'Ward', 'Blue', 'Bolt');
  await app.press('4');
  await expect(prompt).toContainText(/No ward: owes\s*2.*Ward of Blue: lost, and you owe\s*2/s);
  await app.press(',');
  await app.press('Escape');

  await expect(seat('Vesper')).toContainText('Could win next');
  await expect(page.getByText(/Vesper.* could win on their next turn with Red from the zone/)).toBeVisible();
  await button('What stops it?').click();
  await expect(page.locator('[data-hand] .lit')).toHaveText([/Mana/]);
  await app.expectAccessible();
  await button(/^1. Bank Mana 5/).click();
  await button('Capture Red').click();
  await expect(seat('Vesper')).not.toContainText('Could win');

  await button('Undo').click();
  await button('Undo the move').click();
  await expect(seat('Vesper')).toContainText('Could win next');
  await app.press('u');
  await expectHand('Mana', 'Ward', 'Bolt', 'Blue');
  await app.show(`Digital?gameId=${gameId}`);
  await expectHand('Mana', 'Ward', 'Bolt', 'Blue');
  await button('Card tracker').click();
  await expect(page.getByRole('row', { name: /^Red/ })).toHaveText(/Red\s*2\s*1.*Only with wilds/s);
  await app.expectAccessible();
  await app.press('Escape');

  await button('Settings').click();
  const aids = page.getByRole('group', { name: 'Aids' }).getByRole('checkbox');
  await expect(aids).toHaveCount(4);
  for (const aid of await aids.all()) await aid.uncheck();
  await app.press('Escape');
  await expectHand('Bolt', 'Blue', 'Mana', 'Ward');
  await expect(page.getByText(/could win/i).or(button(/^(Card tracker|Sort the hand)/))).toHaveCount(0);
  await card('Bolt').click();
  await expect(prompt).toContainText('power 2');
  await expect(prompt).not.toContainText('No ward');
});

test('a crowded table of six fits from 1280×720 to 4K, in both themes and with large text', async ({
  app,
}) => {
  const deck = withSpares(FIRST_EDITION_DECK);
  const colors = COLORS.map(storedColorName);
  const pool = Array.from(
    { length: 25 },
    (_, index) => ['Mana 1', 'Mana 2', 'Mana 3', 'Mana 4', 'Mana 5', 'Swap', 'Bolt'][index % 7],
  );
  const names = [
    'Maximiliana Featherstone',
    'Wolfeschlegelsteinhausen',
    'عبد الرحمن',
    '<b>x</b> 🎲',
    'Cassian',
    'Maren',
  ];
  await stage(
    app,
    names,
    {
      seats: [
        {
          hand: [
            'Lance',
            'Echo',
            'Amplify',
            'Prism',
            'Ward of Magenta',
            'Resurrection',
            'Steal',
            'Insight',
            'Summon',
            'Dispel',
            'Black',
            'Scry',
          ],
          pool,
          collection: colors,
          wards: ['Ward of Red'],
        },
        {
          pool,
          collection: [...colors, 'Prism:magenta', 'Magenta', 'White', 'Red'],
          wards: ['Ward of Magenta', 'Ward of Red', 'Ward of Blue', 'Ward of Grey'],
        },
        { pool: pool.slice(0, 9), collection: colors.slice(0, 7) },
        { collection: ['Black', 'Black', 'Grey', 'Grey', 'White'] },
        { pool: ['Mana 3'], collection: ['Cyan'] },
        {},
      ],
      zone: colors.slice(0, 9),
      discards: ['Nova'],
    },
    deck,
  );
  const { page } = app;
  const { card, seat, button } = partsOf(page);

  const misfits = () => tableMisfits(page);

  await expect(seat(names[1])).toContainText('Could win next');
  await expect(seat(names[3]).getByRole('heading')).toHaveText('<b>x</b> 🎲');
  for (const [width, height, theme, textScale] of [
    [1280, 720, 'dark', 1],
    [1280, 720, 'light', 1.3],
    [1920, 1080, 'dark', 1],
    [3840, 2160, 'light', 1],
  ]) {
    await app.resize(width, height);
    await app.call('app.setPreferences', { theme, textScale });
    await expect.poll(misfits).toEqual([]);
    if (width > 1280) continue;
    await card('Lance').click({ position: { x: 8, y: 30 } });
    await expect(button('Attack')).toBeVisible();
    expect(await misfits()).toEqual([]);
    await card('Black').click({ position: { x: 8, y: 30 } });
    await expect(button(/^Capture with/)).toBeVisible();
    expect(await misfits()).toEqual([]);
    await app.expectAccessible(page, { structure: theme === 'dark' });
    await page.keyboard.press('Escape');
  }
});
