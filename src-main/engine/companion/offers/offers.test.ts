import { expect, test } from 'vitest';
import { COLORS } from '@shared/game/colors';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { NOTHING_LEARNED, unnamed, wardCard } from '@shared/play/companion/faces';
import { scene, standard } from '../testing/scene';
import { sceneFor } from './caller';
import { offersFor } from './offers';

const HOST = { seats: [0, 1, 2], guest: null, onPhones: [] };
const offersAt = ({ deck, position }) => offersFor(sceneFor(deck, position, HOST), [], []);
const taught = (...actions) => offersAt(scene({ learned: { ...NOTHING_LEARNED, actions } }));
const written = (kind) => ({ ...unnamed({ type: 'tableOnly', kind, text: '' }), name: kind });
const asked = (cards) =>
  cards.map(({ card, isPointed, asks }) => [card.name || card.effect.type, isPointed, asks]);

test('the common effects are offered unnamed until a card with one is taught', () => {
  expect(asked(taught({ ...standard('Steal'), name: 'Filch' }).casts)).toEqual([
    ['swap', true, null],
    ['usurp', true, null],
    ['resurrection', true, null],
    ['dispel', true, null],
    ['Filch', true, null],
  ]);
});

test('the players say what a card does if the companion cannot carry it out, unless it is a deck card', () => {
  const { casts, cataclysms } = taught(written('spell'), written('deck'), written('cataclysm'));
  expect(asked([...casts.slice(-2), ...cataclysms])).toEqual([
    ['spell', false, 'outcome'],
    ['deck', false, null],
    ['cataclysm', false, 'outcome'],
  ]);
});

test('a cataclysm asks for losses only if it leaves a choice beyond a payment', () => {
  expect(asked(offersAt(scene({ deck: FIRST_EDITION_DECK })).cataclysms)).toEqual([
    ['Drought', false, null],
    ['Eclipse', false, 'losses'],
    ['Tempest', false, null],
    ['Rift', false, null],
  ]);
});

test('O20: each color has a ward, unless a known deck has defense cards of its own', () => {
  const red = { ...wardCard('red'), name: 'Ember Wall' };
  const others = COLORS.filter((color) => color !== 'red').map(wardCard);
  const deckOf = (card) => ({ ...FIRST_EDITION_DECK, cards: [{ ...card, copies: 1 }] });
  expect(taught(red).wards).toEqual([red, ...others]);
  expect(offersAt(scene({ deck: deckOf(red) })).wards).toEqual([red]);
  expect(offersAt(scene({ deck: deckOf(standard('Steal')) })).wards).toEqual(COLORS.map(wardCard));
});

test('R16: a ward guards its color before it is begun, and a set as well', () => {
  const table = scene();
  for (const color of ['red', 'blue']) table.give(0, ...Array(table.position.setSizes[color]).fill(color));
  for (const color of ['red', 'green']) table.play({ type: 'setWard', seat: 0, card: wardCard(color) });
  expect(offersAt(table).panels.map(({ guards }) => guards)).toEqual([
    { red: 'warded', blue: 'inSet', green: 'warded' },
    {},
    {},
  ]);
});

test('O7: a turn’s plays include those gained, however many are used', () => {
  const position = { ...scene({ rules: { playsPerTurn: 4 } }).position, playsGained: 2, playsUsed: 7 };
  expect(sceneFor(null, position, HOST).table).toMatchObject({ plays: 6, playsLeft: 0 });
});
