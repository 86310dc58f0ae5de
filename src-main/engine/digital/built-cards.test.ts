import { expect, test } from 'vitest';
import { kindOf } from '@shared/game/cards';
import { partsOf } from '@shared/game/effects';
import { seenBy } from '@shared/play/event-rules';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { SAMPLE_DECK } from '@shared/game/sample-deck';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { narrate } from '@shared/text/story/narrator';
import { builtCard } from '../testing/built-cards';
import { randomGame } from '../testing/random-games';
import { scene, times, TWO_SETS } from '../testing/scene';

function sample(seats, more = {}, ...cards) {
  const deck = {
    ...SAMPLE_DECK,
    cards: [...SAMPLE_DECK.cards, ...cards.map((card) => ({ ...card, copies: 1 }))],
  };
  return scene(seats, { deck, rules: DEFAULT_RULES, top: times(6, 'Mana 2'), ...more });
}

const toldTo = (table, seat) =>
  narrate(
    { cards: table.materials.cards, names: ['Ada', 'Bo', 'Cy'] },
    1,
    table.events.map((event) => seenBy(seat, event)),
  ).map(({ text }) => english.say(text));

test('Siphon takes the pool card that it is pointed at', () => {
  const table = sample([{ hand: ['Siphon'] }, { pool: ['Mana 1', 'Mana 5'] }]);
  table.play('cast', { card: 'Siphon', picks: ['Mana 5'] });
  expect([table.pool(0), table.pool(1)]).toEqual([['Mana 5'], ['Mana 1']]);
  expect(
    sample([{ hand: ['Siphon'] }, {}])
      .view(0)
      .moves.some(({ type }) => type === 'cast'),
  ).toBe(false);
});

test('R32: the next and the previous player are the nearest who are still in', () => {
  const lull = builtCard('Lull', 'trick', 'The next player skips their turn. The previous player draws 2.');
  const table = sample([{ hand: ['Lull'] }, {}, {}, {}, {}], {}, lull);
  table.position.seats[1].out = true;
  table.play('cast', { card: 'Lull' });
  expect(table.position.seats.map(({ skips = 0 }) => skips)).toEqual([0, 0, 1, 0, 0]);
  expect(table.position.hands.map(({ length }) => length)).toEqual([0, 0, 0, 0, 2]);
});

test('Tithe has each opponent pay', () => {
  const table = sample([
    { hand: ['Tithe'] },
    { pool: ['Mana 3'] },
    { pool: ['Mana 1'], collection: ['Red'] },
  ]);
  table.play('cast', { card: 'Tithe' }).play('pay').play('pay');
  expect([table.pool(0), table.collection(0), table.task]).toEqual([
    ['Mana 3', 'Mana 1'],
    ['Red'],
    undefined,
  ]);
});

test('Inquest shows a hand to its player alone, who picks the discard', () => {
  const table = sample([{ hand: ['Inquest'] }, { hand: ['Usurp', 'Red'] }, {}]);
  table.play('cast', { card: 'Inquest' });
  expect(table.view(0).peeking).toEqual([]);
  table.play('react');
  expect([0, 1, 2].map((seat) => table.names(table.view(seat).peeking))).toEqual([['Usurp', 'Red'], [], []]);
  expect(table.refusal('pick', { card: 'Mana 2' })).toBe('O21');
  table.play('pick', { card: table.view(0).peeking[0] });
  expect([table.hand(1), table.discards()]).toEqual([['Red'], ['Usurp']]);
  expect(toldTo(table, 0)).toEqual(['Ada sees Bo’s hand: Usurp and Red.', 'Bo discards Usurp.']);
  expect(toldTo(table, 2)).toEqual(['Ada looks at Bo’s hand.', 'Bo discards Usurp.']);
});

test('Carousel passes all the cards at once, each seen only by its two players', () => {
  const table = sample([{ hand: ['Carousel', 'Red', 'Blue'] }, { hand: ['Bolt', 'Echo'] }, {}]);
  table.play('cast', { card: 'Carousel' }).play('pick', { card: 'Blue' });
  expect(table.hand(1)).toEqual(['Bolt', 'Echo']);
  table.play('pick', { card: 'Echo' });
  expect([0, 1, 2].map(table.hand)).toEqual([['Red'], ['Bolt', 'Blue'], ['Echo']]);
  expect(toldTo(table, 2).slice(1)).toEqual(['Ada hands a card to Bo.', 'Bo hands Echo to Cy.']);
});

test('Envy draws for the opponents’ sets alone', () => {
  const table = sample([
    { hand: ['Envy'], collection: times(3, 'Red') },
    { collection: TWO_SETS },
    { collection: [...times(3, 'Green'), 'Blue'] },
  ]);
  expect(table.play('cast', { card: 'Envy' }).hand(0)).toEqual(times(3, 'Mana 2'));
});

test('Riposte stops a trick and draws, but does not stop a spell', () => {
  const table = sample([{ hand: ['Steal', 'Inquest'] }, { hand: ['Riposte'], collection: ['Red'] }]);
  table.play('cast', { card: 'Steal', picks: ['Red'] }).play('react', { reaction: 'Riposte' });
  expect([table.collection(1), table.hand(1), table.task]).toEqual([['Red'], ['Mana 2'], undefined]);
  const other = sample([{ hand: ['Inquest'] }, { hand: ['Riposte'] }]).play('cast', { card: 'Inquest' });
  expect(other.refusal('react', { reaction: 'Riposte' })).toBe('R30');
});

test('Beckon takes a free card from the zone for nothing, but not another’s claim', () => {
  const table = sample([{ hand: ['Blue'] }, { hand: ['Beckon'], collection: ['Grey'] }], { zone: ['Prism'] });
  table.play('conjure', { card: 'Blue' }).play('endTurn');
  expect(table.refusal('cast', { card: 'Beckon', picks: ['Blue'] })).toBe('R5');
  table.play('cast', { card: 'Beckon', picks: ['Prism'] });
  expect([table.zone(), table.view(1).seats[1].sets]).toEqual([['Blue'], 1]);
});

test('Haste gives two more plays', () => {
  expect(
    sample([{ hand: ['Haste'] }, {}])
      .play('cast', { card: 'Haste' })
      .view(0).playsLeft,
  ).toBe(5);
});

test('Reckoning takes half, rounded down, from all who tie for the most mana', () => {
  const table = sample(
    [{ pool: ['Mana 3', 'Mana 4'] }, { pool: ['Mana 5'] }, { pool: ['Mana 1', 'Mana 3', 'Mana 3'] }],
    { top: ['Reckoning'] },
  );
  table.play('endTurn');
  expect(table.position.tasks.filter(({ type }) => type === 'pay')).toMatchObject([
    { seat: 0, amount: 3, to: null },
    { seat: 2, amount: 3, to: null },
  ]);
});

test('R33: Slumber skips one turn, in which its victim neither draws nor wins', () => {
  const table = sample([{ hand: ['Slumber'] }, { collection: [...TWO_SETS, ...times(3, 'Red')] }]);
  table.play('cast', { card: 'Slumber' }).play('endTurn');
  expect(table.position).toMatchObject({ active: 0, round: 2, result: null });
  expect([table.hand(1), table.position.seats[1].skips]).toEqual([[], undefined]);
  expect(table.play('endTurn').position.result.winners).toEqual([1]);
});

test('R32: a step waits for the choices before it, and counts the table as it then is', () => {
  const card = builtCard(
    'Toll',
    'trick',
    'An opponent gives you a loose color. Draw a card for each loose color that you have.',
  );
  const table = sample(
    [{ hand: ['Toll'], collection: ['Green'] }, { collection: ['Red', 'Blue'] }],
    {},
    card,
  );
  expect(table.play('cast', { card: 'Toll' }).hand(0)).toEqual([]);
  table.play('pick', { card: 'Blue' });
  expect([table.collection(0), table.hand(0).length]).toEqual([['Green', 'Blue'], 2]);
  expect(toldTo(table, 1)[0]).toBe('Bo gives Blue to Ada.');
});

test('R32: when the drawer of a cataclysm concedes, the steps that do not need them go on', () => {
  const card = builtCard(
    'Ruin',
    'cataclysm',
    'Everyone discards a mana card. Each opponent pays you 1. Everyone discards every ward.',
  );
  const seats = [{ pool: ['Mana 1', 'Mana 3'], wards: ['Ward of Red'] }, { pool: ['Mana 4'] }, {}];
  const table = sample(seats, { top: ['Ruin'] }, card);
  table.play('endTurn').play('concede').play('pick', { card: 'Mana 1' });
  expect([table.pool(0), table.wards(0), table.position.active]).toEqual([['Mana 3'], [], 2]);
});

test('the standard deck’s cards, rebuilt from their steps, play the same games', () => {
  const rebuilt = STANDARD_DECK.cards.map((card) => {
    const steps = partsOf(card.effect);
    // Only Unveiling does something that steps cannot say: it comes back.
    const stays = steps.length === 0 || card.effect.type === 'unveiling';
    return stays ? card : { ...card, effect: { type: 'built', kind: kindOf(card), steps } };
  });
  expect(rebuilt.filter(({ effect }) => effect.type === 'built')).toHaveLength(13);
  for (let seed = 0; seed < 5; seed++) {
    const play = (deck) =>
      [...randomGame({ players: 2 + seed, seed, rules: DEFAULT_RULES, deck })].map(({ events }) => events);
    expect(play({ ...STANDARD_DECK, cards: rebuilt })).toEqual(play(STANDARD_DECK));
  }
});
