import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { imageSize } from 'image-size';
import { expect, test } from 'vitest';
import { cardsOf } from '@shared/game/cards';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { checkedPicture, withoutTags } from '../files/picture';
import { bareJpeg } from '../files/picture-tags';
import { startDigitalGame } from '../games/digital/setup';
import { picturesIn } from '../library/extras';
import {
  admitText,
  asItIs,
  exportedText,
  gameText,
  importContents,
  newStore,
  scratchFolder,
} from '../library/testing/files';
import { bot, person, sampleGame } from '../library/testing/sample-games';
import { picturePart } from '../network/picture-parts';
import { writeSnapshot } from '../store/snapshot';
import { openStore } from '../store/store';
import { importDeck } from './import-deck';
import { parseDeck } from './read-deck-file';
import { addDeck, deleteDeck, savedDecks } from './saved-decks';
import { writeDeck } from './write-deck';

const fixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name));
const FILES = ['png', 'jpg', 'webp'].map((ending) => fixture(`dawn.${ending}`));
const PICTURES = FILES.map((bytes) => withoutTags(checkedPicture(bytes, 'It'))).map(({ bytes }) =>
  checkedPicture(bytes, 'It'),
);
const [PNG, JPEG] = PICTURES;
const withIds = (pictures) => ({
  ...STANDARD_DECK,
  name: 'Painted',
  cards: STANDARD_DECK.cards.map((card, at) => (pictures[at] ? { ...card, picture: pictures[at].id } : card)),
});
const DECK = withIds([...PICTURES, PNG]);
const imported = (store, text) => importDeck(store, { name: 'deck', bytes: Buffer.from(text) }, asItIs);
const stored = ({ db }) => db.prepare('SELECT id FROM pictures').pluck().all();

/** With one more chunk of pixels, to about that size. */
function padded(size) {
  const chunk = Buffer.alloc(size + 12);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.write('IDAT', 4);
  return Buffer.concat([PNG.bytes.subarray(0, -12), chunk, PNG.bytes.subarray(-12)]);
}

test('a picture is known by its content, and one that is too large or cut short is refused with its cause', () => {
  expect(PICTURES.map(({ type }) => type)).toEqual(['image/png', 'image/jpeg', 'image/webp']);
  const huge = Buffer.from(PNG.bytes);
  huge.writeUInt32BE(2_000_000, 16);
  for (const [bytes, cause] of [
    [Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 'is not a PNG, JPEG or WebP'],
    [Buffer.alloc(0), 'is not a PNG, JPEG or WebP'],
    [padded(30 * 2 ** 20), 'is over 30 MB'],
    [huge, 'is 2000000 × 28 pixels, and the most is 50 megapixels'],
    ...FILES.flatMap((file) => [14, -20].map((end) => [file.subarray(0, end), 'is damaged or cut short'])),
  ])
    expect(() => checkedPicture(bytes, '“a.png”')).toThrow(`“a.png” ${cause}`);
});

test('a photo with a film after its end is whole, and leaves without it', () => {
  const photo = checkedPicture(fixture('photo-with-trailer.jpg'), 'It');
  const { bytes } = withoutTags(photo);
  expect([bytes.includes('ftyp'), bytes.subarray(-2).toString('hex')]).toEqual([false, 'ffd9']);
});

test('tags are left out of each format, and a photo still says which way is up', () => {
  const [png, jpeg, webp] = PICTURES.map(({ bytes }) => bytes);
  const bytesOf = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part, 'latin1')));
  const taggedWebp = bytesOf(webp, 'EXIF\x05\0\0\0Paris\0');
  taggedWebp.writeUInt32LE(taggedWebp.length - 8, 4);
  const tagged = [
    bytesOf(png.subarray(0, 33), '\0\0\0\x05tEXtParis0000', png.subarray(33), 'Paris'),
    bytesOf(jpeg.subarray(0, -2), '\xff\xfe\0\x07Paris\xff\xed\0\x07Paris\xff\xd9Paris'),
    taggedWebp,
  ];
  expect(tagged.map((bytes) => withoutTags(checkedPicture(bytes, 'It')).bytes)).toEqual([png, jpeg, webp]);
  const turned = withoutTags(checkedPicture(bareJpeg(jpeg, 6), 'It'));
  expect(imageSize(turned.bytes)).toMatchObject({ orientation: 6, width: 48 });
});

test('a photo’s place is in no export, and is not served to phones, however it was stored', async () => {
  const store = newStore();
  const photo = checkedPicture(fixture('photo-with-place.jpg'), 'It');
  store.pictures.put(photo);
  const deck = withIds([photo]);
  const { header } = sampleGame(store, { deck, steps: 0 });
  const left = [
    ...['json', 'csv'].map(
      (format) => parseDeck(Buffer.from(writeDeck(deck, format, [photo])), 'deck').pictures[0].bytes,
    ),
    picturesIn(JSON.parse(gameText(store, header.id)))[0].bytes,
    Buffer.from(picturePart(store, deck, { id: photo.id, index: 0 }).base64, 'base64'),
  ];
  expect([photo.bytes, ...left].map((bytes) => bytes.includes('Exif'))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

test.each(['json', 'csv'])('%s carries each picture once, to another computer', async (format) => {
  const [store, text] = [newStore(), writeDeck(DECK, format, PICTURES)];
  expect(text.match(/data:image|# Picture/g)).toHaveLength(3);
  expect(await imported(store, text)).toMatchObject({ saved: { deck: DECK }, warnings: [] });
  expect(store.pictures.of(DECK)).toEqual(PICTURES);
  expect(writeDeck(STANDARD_DECK, format, PICTURES)).not.toMatch(/picture/i);
});

test('a CSV file’s pictures fit a spreadsheet’s cells, and read the same however it saves them', async () => {
  const large = checkedPicture(padded(1_260_000), 'It');
  const deck = withIds([large]);
  const rows = parse(writeDeck(deck, 'csv', [large]));
  expect(Math.max(...rows.flat().map(({ length }) => length))).toBeLessThan(32_767);
  const [cards, cells] = [rows.slice(0, deck.cards.length + 1), rows.slice(deck.cards.length + 1)];
  const saved = (all) => stringify(all, { delimiter: ';', quoted: true, record_delimiter: '\r\n' });
  const sorted = saved([cards[0], ...cells.toReversed(), ...cards.slice(1)]);
  const utf16 = () => Buffer.from(`\ufeff${sorted}`, 'utf16le');
  for (const bytes of [Buffer.from(sorted), utf16(), utf16().swap16()]) {
    const read = parseDeck(bytes, 'deck');
    expect([read.deck, read.pictures[0].bytes.equals(large.bytes)]).toEqual([deck, true]);
  }
  expect(english.say((await imported(newStore(), saved(rows.slice(0, -1)))).problems[0].message)).toMatch(
    /lacks part 53 of 53/,
  );
  expect((await imported(newStore(), saved(cards))).warnings.map(english.say)).toEqual([
    expect.stringMatching(/has the picture of “Mana 1”/),
  ]);
});

test('a deck with a picture that cannot be decoded is refused whole', async () => {
  const store = newStore();
  const source = { name: 'deck', bytes: Buffer.from(writeDeck(DECK, 'json', PICTURES)) };
  const redraw = async (bytes) => (bytes.equals(JPEG.bytes) ? null : bytes);
  await expect(importDeck(store, source, redraw)).rejects.toThrow('The picture of “Mana 2” is damaged');
  expect([stored(store), savedDecks(store)]).toEqual([[], []]);
});

test('game files carry each picture once, and a bad one refuses the file', async () => {
  const [here, there] = [newStore(), newStore()];
  for (const picture of PICTURES) here.pictures.put(picture);
  for (const seed of [1, 2]) sampleGame(here, { deck: DECK, seed, steps: 2 });
  const text = await exportedText(here);
  expect(text.match(/data:image/g)).toHaveLength(3);
  const { problem } = await importContents(there, text.replace('base64,iVBOR', 'base64,AAAAA'));
  expect(english.say(problem)).toMatch(/is not a PNG/);
  expect(await importContents(there, text)).toMatchObject({ added: 2, problem: null });
  expect(there.pictures.of(DECK)).toEqual(PICTURES);
  expect(await exportedText(there)).toBe(text);
});

test('a file may name its pictures freely, and only they may take it past 1 MB', () => {
  const large = checkedPicture(padded(2 ** 21), 'It');
  const json = writeDeck(withIds([large]), 'json', [large]).replaceAll(large.id, 'dawn');
  const read = (text) => parseDeck(Buffer.from(text), 'deck');
  expect(read(json).deck.cards[0].picture).toBe(large.id);
  expect(english.say(read(json + ' '.repeat(2 ** 20)).problems[0].message)).toMatch(/^Besides its pictures/);
  expect(english.say(read(json.replace('base64,iVBOR', 'base64,AAAAA')).problems[0].message)).toBe(
    'The deck, key “pictures.dawn”: It is not a PNG, JPEG or WebP picture.',
  );
  expect(read('Name,Type,Copies,Value,Picture\nSpark,mana,1,1,spark.png').warnings.map(english.say)).toEqual([
    'Not part of a deck, and left out: “Picture”.',
  ]);
});

test('games share one copy, which is in backups, and stays for as long as a deck or a game has it', async () => {
  const store = newStore();
  for (const picture of [...PICTURES, PNG]) store.pictures.put(picture);
  const [played, shelved] = [withIds([PNG]), withIds([JPEG])].map((deck) => addDeck(store, deck));
  const setup = { players: [person('Ada'), bot('Orrin')], deck: played.deck, rules: DEFAULT_RULES };
  for (const seed of [1, 2]) startDigitalGame(store, setup, seed);
  expect(cardsOf(played.deck)[0].picture).toBe(PNG.id);
  deleteDeck(store, played.id);
  store.pictures.removeUnused();
  expect(stored(store).sort()).toEqual([PNG.id, JPEG.id].sort());
  deleteDeck(store, shelved.id);
  store.pictures.removeUnused();

  const backup = join(scratchFolder(), 'backup.sqlite');
  writeSnapshot(store.db, backup);
  const restored = openStore(backup);
  expect([stored(restored), restored.pictures.get(PNG.id)]).toEqual([[PNG.id], PNG]);
  restored.db.close();
  expect(await admitText(newStore(), await exportedText(store))).toEqual(['added', 'added']);
});
