// The fixtures are what LibreOffice Calc 7.4 saved after opening our CSV of deck.json. docs/internals.md has the commands.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readDeckFile } from '../cli/deck-file';
import { checkDeckFile } from './read-deck-file';

const fixture = (name) => join(import.meta.dirname, 'fixtures/libreoffice', name);

test.each(['through-ods.csv', 'through-xlsx.csv', 'semicolons-utf-16.csv', 'deck.xlsx'])(
  '%s is the deck that was exported',
  async (name) => {
    const deck = await readDeckFile(fixture('deck.json'));
    expect(deck.cards.map((card) => card.name)).toEqual(
      expect.arrayContaining(['=1+1', '007', 'TRUE', 'Mar 5']),
    );
    expect(await checkDeckFile(fixture(name))).toEqual({ deck, problems: [], warnings: [] });
  },
);
