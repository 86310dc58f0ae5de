import { resolve } from 'node:path';
import { DECK_LIMITS, type Deck } from '@shared/game/cards';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { SAMPLE_DECK } from '@shared/game/sample-deck';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { DECK_FORMATS, FILE_LIMITS } from '@shared/workshop/deck-file';
import { Lab } from '../../src-main/decks/lab/lab';
import { parseDeck } from '../../src-main/decks/read-deck-file';
import { writeDeck } from '../../src-main/decks/write-deck';
import { median, timings, type Figure } from './figure';

const HEADER = 'Name,Type,Copies,Value\n';
const LAB_GAMES = 2000;

function filled(start: string, piece: string, end = ''): string {
  return start + piece.repeat((FILE_LIMITS.bytes - start.length - end.length) / piece.length) + end;
}

/** The slowest of these files, each by its median of three readings. */
function slowest(files: string[], isDeck: boolean): number {
  const medians = files.map((text) => {
    const bytes = Buffer.from(text);
    const runs = timings(3, () => {
      if ((parseDeck(bytes, 'deck').deck !== null) !== isDeck)
        throw new Error(`Misread: ${text.slice(0, 60)}`);
    });
    return median(runs);
  });
  return Math.max(...medians);
}

/** Games a second through the app's own lab, from the start of its workers to the last report. */
async function labSpeed(deck: Deck, threads?: number): Promise<number> {
  const start = performance.now();
  await new Promise<void>((done, fail) => {
    const lab = new Lab(
      resolve('out/main'),
      ({ status }) =>
        status === 'done' ? done() : status === 'failed' && fail(new Error('The lab failed.')),
      threads,
    );
    lab.start({
      deck,
      rules: DEFAULT_RULES,
      other: null,
      players: 4,
      games: LAB_GAMES,
      bot: 'apprentice',
      habits: false,
    });
  });
  return (1000 * LAB_GAMES) / (performance.now() - start);
}

export async function measure(): Promise<Figure[]> {
  const cards = Array.from({ length: DECK_LIMITS.cards }, (_, index) => ({
    ...STANDARD_DECK.cards[index % STANDARD_DECK.cards.length],
    name: `Card ${index}`,
    copies: 1,
  }));
  const largest = DECK_FORMATS.map((format) => writeDeck({ ...STANDARD_DECK, cards }, format));
  const tooMuch = [
    ' '.repeat(2 * FILE_LIMITS.bytes),
    filled(HEADER, 'Mana,mana,1,1\n'),
    HEADER + 'Mana,mana,1,1\n'.repeat(FILE_LIMITS.rows - 1),
    HEADER + 'x,y\n'.repeat(FILE_LIMITS.rows - 1),
    filled(HEADER, ',', 'x'),
    filled(`${HEADER}"`, 'x'),
    filled('{"cards":[', '{},', '{}]}'),
  ];
  const standard = await labSpeed(STANDARD_DECK);
  return [
    {
      id: 'deckRead',
      label: 'Read a deck of 1,000 different cards',
      value: slowest(largest, true),
      unit: 'ms',
    },
    {
      id: 'deckRefusal',
      label: 'Refuse a deck file at or past the limits',
      value: slowest(tooMuch, false),
      unit: 'ms',
      atMost: 1000,
    },
    {
      id: 'labGames',
      label: 'Balance lab, four Apprentices',
      value: standard,
      unit: 'games/s',
      atLeast: 400,
    },
    {
      id: 'labGamesOneCore',
      label: '  on one core',
      value: await labSpeed(STANDARD_DECK, 1),
      unit: 'games/s',
    },
    {
      id: 'labGamesSample',
      label: '  with the sample of built cards',
      value: await labSpeed(SAMPLE_DECK),
      unit: 'games/s',
      atLeast: Math.round(Math.max(400, standard) / 2),
    },
  ];
}
