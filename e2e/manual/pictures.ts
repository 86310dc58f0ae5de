// Every picture in docs/images. Seeds and scenes are fixed, so each run shows the same positions.
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DEFAULT_RULES } from '../../src-shared/game/house-rules';
import { SAMPLE_DECK } from '../../src-shared/game/sample-deck';
import { STANDARD_DECK } from '../../src-shared/game/standard-deck';
import { CHARACTERS, seated } from '../../src-shared/play/characters';
import { expect, ROOT, test, type App } from '../support/app';
import { Companion } from '../support/companion';
import { person, TablePlayer } from '../support/digital';
import { Browser, openOnLoopback, seatPhone } from '../support/phones';

async function save(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`), animations: 'disabled' });
}

const button = ({ page }: App, name: string) => page.getByRole('button', { name, exact: true });
const rival = (name: string) => seated(CHARACTERS.find((character) => character.name === name));

function face(name: string) {
  const { copies, ...card } = STANDARD_DECK.cards.find((each) => each.name === name);
  return card;
}

/** Moves that lay out one seat of a companion game. */
function holdings(seat: number, pool: number[], colors: string[]) {
  const add = (name: string, to: object) => ({ type: 'moveCard', card: face(name), to, correction: true });
  return [
    ...pool.map((value) => add(`Mana ${value}`, { at: 'pool', seat })),
    ...colors.map((name) => add(name, { at: 'collection', seat, color: name.toLowerCase() })),
  ];
}

/** Runs `use` with a phone in the first seat of the game on screen. */
async function withPhone(app: App, use: (page: Page) => Promise<void>) {
  const browser = new Browser(ROOT);
  try {
    const phone = await seatPhone(app, browser, await openOnLoopback(app), 'Ana', 0);
    await phone.resize(390, 720);
    await use(phone.page);
  } finally {
    await browser.close();
  }
}

test('digital play, on the desktop and on a phone', async ({ app }) => {
  const player = new TablePlayer(app);
  player.skipsRepeats = true;
  await app.resize(1440, 900);
  await player.start([person('Ana'), ...['Thorne', 'Vesper', 'Orrin', 'Wren'].map(rival)], 7);
  await player.deal();
  await player.playUntil(({ view }) => view.round >= 6 && view.tasks.length === 0);
  await save(app.page, 'table');

  await withPhone(app, async (page) => {
    await page.getByRole('list', { name: 'Your hand' }).waitFor();
    await save(page, 'phone-digital');
  });
});

test('the companion, on the desktop and on a phone', async ({ app }) => {
  const table = new Companion(app);
  const names = ['Ana', 'Ben', 'Cleo', 'Dev'];
  await table.start({ names, level: 'referee', deck: STANDARD_DECK, rules: DEFAULT_RULES });
  await table.stage(
    ...holdings(0, [1, 3], ['White', 'White', 'Red', 'Red', 'Cyan']),
    ...holdings(1, [2, 2, 5], ['Black', 'Black', 'Black', 'Green']),
    ...holdings(2, [1], ['Grey', 'Grey', 'Orange', 'Orange', 'Orange', 'Blue']),
    ...holdings(3, [4, 1], ['Yellow', 'Yellow', 'Purple']),
    { type: 'conjure', seat: 0, card: face('Magenta') },
  );
  await table.play('Ana', 'Bank 2 mana');
  await table.expectPool('Ana', 6);
  await save(app.page, 'companion');

  await withPhone(app, async (page) => {
    await table.expectPool('Ana', 6, page);
    await save(page, 'phone-companion');
  });
});

test('a review', async ({ app }) => {
  await app.resize(1440, 900);
  await app.call('library.import', { paths: [join(ROOT, 'src-main/library/fixtures/digital-v1.json')] });
  await button(app, 'Library').click();
  await button(app, 'Review').click();
  await button(app, 'Stop').waitFor();
  await button(app, 'Stop').waitFor({ state: 'hidden', timeout: 200_000 });
  const decisions = app.page.getByRole('region', { name: 'Decisions' });
  await decisions.getByRole('listitem').getByRole('button').last().click();
  await expect(app.page.getByRole('region', { name: 'Verdict' })).toContainText('to win');
  await save(app.page, 'review');
});

test('the workshop', async ({ app }) => {
  const { id } = await app.call('workshop.addDeck', { ...SAMPLE_DECK, name: 'Club deck' });
  await app.show(`Workshop?deckId=${id}`);
  await app.page.getByRole('option', { name: /^Siphon/ }).click();
  await button(app, 'Edit its steps…').waitFor();
  await save(app.page, 'workshop');
});

test('the balance lab', async ({ app }) => {
  const cards = STANDARD_DECK.cards.map((card) =>
    card.name === 'White' ? { ...card, copies: 6, effect: { ...card.effect, cost: 1 } } : card,
  );
  const { id } = await app.call('workshop.addDeck', { ...STANDARD_DECK, name: 'Cheap White', cards });
  await app.resize(1440, 900);
  await app.show(`Workshop?deckId=${id}`);
  await app.page.getByRole('radio', { name: 'Balance lab' }).check();
  await app.page.getByRole('radio', { name: '1,000' }).check();
  await button(app, 'Run the games').click();
  await button(app, 'Cancel').waitFor();
  await button(app, 'Cancel').waitFor({ state: 'hidden', timeout: 200_000 });
  await save(app.page, 'balance-lab');
});
