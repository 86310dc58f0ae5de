import { expect, test } from 'vitest';
import { kindOf } from '@shared/game/cards';
import { playBotGame } from '../../bots/match';
import { STANDARD } from '../../bots/testing/positions';
import { scene, SECOND_EDITION, THIRD_EDITION } from '../../engine/testing/scene';
import { CardFates } from './card-fates';
import { isSetLeftLying, TableFigures } from './table-figures';

test('each card that leaves a hand is counted once, and a capture only of a card from an earlier turn', () => {
  const table = scene(
    [
      { hand: ['Red', 'Blue', 'Green', 'Bolt', 'Bolt', 'Prism'], pool: ['Mana 1', 'Mana 2'] },
      { hand: ['Ward of Red'] },
    ],
    SECOND_EDITION,
  );
  const events = [];
  const play = (...move) => events.push(...table.play(...move).events);
  play('conjure', { card: 'Red' });
  play('capture', { card: 'Blue' });
  play('bank', { card: 'Bolt' });
  play('endTurn');
  play('setWard', { card: 'Ward of Red' });
  play('endTurn');
  play('capture', { card: table.position.zone[0].card, color: 'red' });
  play('discard', { card: 'Green' });
  play('attack', { card: 'Bolt' });
  play('defend', { ward: table.position.seats[1].wards[0] });

  const fates = new CardFates();
  fates.add(events, table.materials);
  expect([fates.laid.share('color'), fates.laid.share('wild')]).toMatchObject([{ rate: 2 / 3, of: 3 }, null]);
  expect(['Bolt', 'Ward of Red'].map((name) => fates.playedForAction.share(name))).toMatchObject([
    { rate: 0.5, of: 2 },
    { rate: 1, of: 1 },
  ]);
  expect([fates.discards.mean.mean, fates.zoneCaptures.mean.mean]).toEqual([1, 1]);
});

test.each([
  ['the mana and the plays', ['Mana 1', 'Mana 1'], 0, true],
  ['one card that would have to be split', ['Mana 2'], 0, false],
  ['too few plays', ['Mana 1', 'Mana 1'], 2, false],
])('with %s, two free Reds are a set left lying or not', (_, pool, playsUsed, isLeft) => {
  const { game } = scene([{ pool, collection: ['Red'] }, {}], { ...THIRD_EDITION, zone: ['Red', 'Red'] });
  expect(isSetLeftLying({ ...game, playsUsed })).toBe(isLeft);
});

test('the table’s figures count what is shed and abandoned, and a win from nowhere', () => {
  const mine = {
    hand: ['Prism', 'Blue', 'White', 'Grey'],
    pool: ['Mana 4', 'Mana 4'],
    collection: ['White', 'Grey', 'Red', 'Red', 'Red'],
  };
  const table = scene([mine, { hand: ['Cyan'] }], THIRD_EDITION);
  const [events, turnEnds] = [[], []];
  const play = (type, fields) => {
    if (type === 'endTurn') turnEnds.push(table.game);
    events.push(...table.play(type, fields).events);
  };
  play('conjure', { card: 'Prism' });
  play('discard', { card: 'Blue' });
  play('endTurn');
  play('conjure', { card: 'Cyan' });
  play('endTurn');
  play('capture', { card: 'White' });
  play('capture', { card: 'Prism', color: 'grey' });

  const figures = new TableFigures();
  figures.add({ game: table.game, turnEnds }, events);
  expect(figures.findings()).toMatchObject({
    inZone: { mean: 1.5 },
    inCollections: { mean: 5 },
    shed: { mean: 2 },
    wildsAbandoned: { mean: 0 },
    winsFromNowhere: { rate: 1 },
  });
});

test.each([
  ['never-attacks', ({ type }) => type === 'attacked'],
  ['never-wards', ({ type, ward }) => type === 'wardSet' || (type === 'defended' && ward !== null)],
  ['never-enhances', ({ enhancements }) => enhancements?.length > 0],
  ['never-casts', ({ type, card }) => type === 'cast' && kindOf(STANDARD.cards[card]) === 'spell'],
])('a bot that %s does not, where Adept does', (habit, isDeed) => {
  const deeds = [0, 0];
  for (let seed = 0; seed < 10; seed++) {
    const events = [];
    playBotGame(STANDARD, [habit, 'adept'], seed, { events });
    for (const event of events.filter(isDeed)) deeds[event.seat]++;
  }
  expect([deeds[0], deeds[1] > 0]).toEqual([0, true]);
});
