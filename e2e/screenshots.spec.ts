import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_RULES } from '../src-shared/game/house-rules';
import { STANDARD_DECK } from '../src-shared/game/standard-deck';
import { expect, ROOT, test } from './support/app';
import { Companion } from './support/companion';
import { inZone, laidOut } from './support/companion-scenes';
import { whilePainted } from './support/paint';
import { Browser, openOnLoopback, seatPhone } from './support/phones';
import { stage } from './support/stage';

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dee', 'Eli', 'Fay'];

/** Each Linux draws text in its own way. */
function systemName() {
  if (!existsSync('/etc/os-release')) return process.platform;
  const release = readFileSync('/etc/os-release', 'utf8');
  const field = (name: string) => new RegExp(`^${name}="?([\\w.]+)`, 'm').exec(release)?.[1];
  return `${field('ID')}-${field('VERSION_ID')}`;
}

/** The folder of the pictures that were taken on a system and an Electron like these. */
let baselines: string;

test.beforeEach(async ({ app }, testInfo) => {
  const [major] = (await app.electron.evaluate(() => process.versions.electron)).split('.');
  baselines = `${systemName()}-electron-${major}`;
  test.skip(
    !existsSync(join(ROOT, 'e2e/baselines', baselines)) && testInfo.config.updateSnapshots === 'none',
    `There are no pictures from ${baselines}. Take them with: npm run test:e2e -- screenshots -u`,
  );
});

async function expectLook(page, name: string) {
  // The glow behind everything would make the files several times larger.
  await page.evaluate(() => document.documentElement.style.setProperty('--ground-glow', 'transparent'));
  await page.mouse.move(0, 0);
  await whilePainted(page, () => expect.soft(page).toHaveScreenshot([baselines, `${name}.webp`]));
}

test('a digital table of six and the standard deck’s cards look as they did', async ({ app }) => {
  const seats = [
    {
      hand: ['Lance', 'Prism', 'Ward of Blue', 'Steal', 'Mana 3'],
      pool: ['Mana 5', 'Mana 1'],
      collection: ['Green', 'Green'],
    },
    { hand: ['Bolt', 'Mana 1'], collection: ['White', 'White', 'Red'], wards: ['Ward of Red'] },
    { hand: ['Mana 2'], pool: ['Mana 4', 'Mana 2', 'Mana 1'], collection: ['Magenta', 'Prism:magenta'] },
    { pool: ['Mana 3'], collection: ['Black', 'Black', 'Grey'] },
    { collection: ['Orange', 'Yellow', 'Cyan', 'Purple'] },
    {},
  ];
  await stage(
    app,
    NAMES,
    { seats, zone: ['Red', 'Blue'], discards: ['Nova'] },
    STANDARD_DECK,
    1,
    DEFAULT_RULES,
  );
  await expectLook(app.page, 'digital-table');

  await app.call('app.setPreferences', { theme: 'light' });
  await app.show('Workshop');
  await app.page.getByRole('listbox').waitFor();
  await expectLook(app.page, 'workshop-cards');
});

test('the companion’s board, a payment and a phone look as they did', async ({ app }) => {
  const table = new Companion(app);
  const browser = new Browser(ROOT);
  try {
    await table.start(
      { names: NAMES.slice(0, 4), level: 'referee', deck: STANDARD_DECK, rules: DEFAULT_RULES },
      [
        ...laidOut(0, { pool: [5, 2], colors: ['green', 'green', 'Prism:red'] }),
        ...laidOut(1, { pool: [3, 1, 1], colors: ['white', 'white', 'blue'], wards: ['blue'] }),
        ...laidOut(2, { colors: ['black', 'yellow'] }),
        ...inZone('red', 'cyan'),
      ],
    );
    await expectLook(app.page, 'companion-board');

    const phone = await seatPhone(app, browser, await openOnLoopback(app), 'Ana', 0);
    await expectLook(phone.page, 'companion-phone');

    await table.stage({ type: 'owe', seat: 1, to: 0, amount: 4 });
    await table.sheet.waitFor();
    await expectLook(app.page, 'companion-payment');
  } finally {
    expect.soft(browser.errors).toEqual([]);
    await browser.close();
  }
});
