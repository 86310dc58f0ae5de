import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { arrange } from '../../src-main/engine/digital/arrange';
import { materialsOf } from '../../src-main/engine/digital/game';
import { CHARACTERS, seated } from '../../src-shared/play/characters';
import { FIRST_EDITION_RULES, rulesVersionOf } from '../../src-shared/game/house-rules';
import { FIRST_EDITION_DECK } from '../../src-shared/game/first-edition-deck';
import type { App } from './app';

/** For a table that needs more of a card than the deck has. */
export const withSpares = (deck) => ({
  ...deck,
  cards: deck.cards.map((card) => ({ ...card, copies: card.copies * 4 })),
});

/**
 * Opens a hand-laid digital game, brought in as a game file. The first seats are people, and it is seat 0’s turn.
 * The arrangement may add `claimedBy`, a seat for each card in the zone, and fields of the `position`.
 */
export async function stage(
  app: App,
  names: string[],
  arrangement,
  deck = FIRST_EDITION_DECK,
  people = 1,
  rules = FIRST_EDITION_RULES,
) {
  const position = { ...arrange(materialsOf(deck, rules), arrangement), ...arrangement.position };
  position.zone = position.zone.map((conjured, at) => ({
    ...conjured,
    by: arrangement.claimedBy?.[at] ?? null,
  }));
  const game = {
    formatVersion: 2,
    id: randomUUID(),
    mode: 'digital',
    startedAt: Date.now(),
    rulesVersion: rulesVersionOf(rules),
    players: names.map((name, seat) => {
      // A bot with a character's name is that character, except in the first edition's tests.
      const character = rules.edition !== 'first' && CHARACTERS.find((each) => each.name === name);
      if (seat < people) return { id: randomUUID(), name, bot: null };
      return { id: null, ...(character ? seated(character) : { name, bot: 'adept' }) };
    }),
    deck,
    rules,
    seed: null,
    origin: null,
    opening: { events: [], position },
    log: [],
  };
  const file = join(app.folder, 'staged.json');
  writeFileSync(
    file,
    JSON.stringify({ format: 'coloris-arcanum-game', version: 2, note: '', copyOf: null, game }),
  );
  expect(await app.call('library.import', { paths: [file] })).toMatchObject([{ added: 1, problem: null }]);
  await app.show(`Digital?gameId=${game.id}`);
  if (people > 1) await app.page.getByRole('button', { name: 'Show my hand' }).click();
  await app.page.locator('[data-hand] ul').waitFor();
  return game.id;
}
