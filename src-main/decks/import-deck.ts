import type { Deck } from '@shared/game/cards';
import { picturesOf } from '@shared/game/pictures';
import { Refused } from '@shared/data/refusal';
import { cardName } from '@shared/text/names';
import { msg, type Phrase } from '@shared/text/phrase';
import type { DeckFile, DeckImport } from '@shared/workshop/deck-file';
import { someNames } from '@shared/workshop/mana-only';
import type { MatchPreview } from '@shared/workshop/matching';
import { deckSize, type SavedDeck } from '@shared/workshop/saved-deck';
import { checkDeckPictures, fitted, type Picture, type Redraw } from '../files/picture';
import type { Store } from '../store/store';
import { fieldNamed } from './files/fields';
import { readDeck } from './read-deck-file';
import { addDeck } from './saved-decks';

function missingPictures({ pictures }: Store, { deck }: SavedDeck): Phrase[] {
  const names = deck.cards.filter(({ picture }) => picture && !pictures.has(picture)).map(cardName);
  if (names.length === 0) return [];
  return [msg('deckFile.picture.missing', { cards: someNames(names) })];
}

/** Null for a file that is not a spreadsheet. */
export async function previewMatching(file: DeckFile): Promise<MatchPreview | null> {
  const { bytes, name, encoding, matching = { columns: [], types: [] } } = file;
  const { deck, problems, warnings, survey } = await readDeck(bytes, name, encoding, matching);
  return survey ? { ...survey, cards: deck ? deckSize(deck) : 0, problems, warnings } : null;
}

async function offerOfMatching(source: DeckFile): Promise<DeckImport['unmatched']> {
  const preview = await previewMatching(source);
  if (!preview) return null;
  const ours = preview.columns.map(({ heading }) => typeof heading === 'string' && fieldNamed(heading));
  const isOurs =
    (['name', 'copies', 'value'] as const).every((field) => ours.includes(field)) &&
    (ours.includes('type') || ours.includes('effect'));
  return { source, preview, isForeign: !isOurs };
}

/** Those of the file's pictures that the deck uses and this computer lacks, as they are to be stored. */
async function newPictures(store: Store, deck: Deck, given: Picture[], redraw: Redraw): Promise<Picture[]> {
  const pictures: Picture[] = [];
  const storedBytes = store.pictures.bytesOf(picturesOf(deck));
  for (const id of picturesOf(deck).filter((its) => !store.pictures.has(its))) {
    const picture = given.find((its) => its.id === id);
    const fit = picture && (await fitted(picture, redraw));
    if (fit) pictures.push(fit);
    if (fit === null) {
      const names = deck.cards.filter((card) => card.picture === id).map(cardName);
      throw new Refused(msg('deckFile.picture.damaged', { cards: someNames(names) }));
    }
    checkDeckPictures(pictures.reduce((sum, { bytes }) => sum + bytes.length, storedBytes));
  }
  return pictures;
}

export async function importDeck(store: Store, source: DeckFile, redraw: Redraw): Promise<DeckImport> {
  const reading = await readDeck(source.bytes, source.name, source.encoding, source.matching);
  const { deck, pictures = [], problems, warnings, encodings } = reading;
  // A deck whose letters may be wrong waits until the user has seen them.
  const unsure = encodings ? { source, encodings } : null;
  const report = { file: source.name, saved: null, problems, warnings, unsure, unmatched: null };
  if (unsure) return report;
  if (!deck) return { ...report, unmatched: await offerOfMatching(source) };
  const added = await newPictures(store, deck, pictures, redraw);
  const saved = store.db.transaction(() => {
    for (const picture of added) store.pictures.put(picture);
    return addDeck(store, deck);
  })();
  return { ...report, saved, warnings: [...warnings, ...missingPictures(store, saved)] };
}
