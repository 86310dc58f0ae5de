import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAction, isCataclysm } from '@shared/game/cards';
import { CHARACTERS, seated } from '@shared/play/characters';
import { seenBy } from '@shared/play/event-rules';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { BEAT_MS, pauseAfter } from '@shared/play/pacing';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { moveInWords } from '@shared/play/digital/move-words';
import { english } from '@shared/text/english';
import { botMove } from '../../../src-main/bots/match';
import { deal } from '../../../src-main/engine/digital/deal';
import { gameAt, materialsOf, waitingOn } from '../../../src-main/engine/digital/game';
import { step } from '../../../src-main/engine/digital/step';
import { publicView } from '../../../src-main/engine/digital/view';
import { seededRandom } from '../../../src-main/engine/random';
import { illustrationOf } from '../../cards/illustrations';
import { keepSame } from '../../game/keep-same';
import { monograms, shortNames } from '../../game/names';
import { marksOf } from './marks';
import { remarkOn } from './remarks';
import { scenesOf, waitingScene } from './scenes';

/** Every step of a few whole games, as an onlooker sees it. */
const STEPS = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => {
  const materials = materialsOf(STANDARD_DECK, DEFAULT_RULES);
  const steps = [];
  for (let { position } = deal(materials, 4, seed); !position.result;) {
    const game = gameAt(materials, position);
    const seat = waitingOn(game);
    const made = step(materials, position, seat, botMove('adept', game, seat, seededRandom(1), 0));
    position = made.position;
    const events = made.events.map((event) => seenBy(null, event));
    steps.push({
      move: made.move,
      before: publicView(game),
      view: publicView(gameAt(materials, position)),
      events,
    });
  }
  return steps;
});

test('every play shows as a scene or a mark, and its scenes fit in the pause that follows it', () => {
  const kinds = new Set();
  for (const seen of STEPS) {
    const scenes = scenesOf(seen);
    for (const { kind } of scenes) kinds.add(kind);
    if (seen.before.tasks.length === 0 && seen.move.type !== 'endTurn')
      expect(scenes.length + marksOf(seen).length, seen.move.type).toBeGreaterThan(0);
    const beats = scenes.reduce((sum, scene) => sum + scene.beats, 0);
    expect(beats * BEAT_MS.steady).toBeLessThanOrEqual(pauseAfter(seen.events, 'steady') + 1);
  }
  expect([...kinds].sort()).toEqual([
    'attack',
    'cast',
    'cataclysm',
    'handover',
    'held',
    'hit',
    'set',
    'stopped',
    'win',
  ]);
});

test('a card that is taken is shown coming away from its owner, as it is aimed at and as it goes', () => {
  const pulls = STEPS.flatMap((step) => scenesOf(step).map((scene) => ({ step, ...scene }))).filter(
    ({ step, kind, to, cards = [] }) =>
      to.length === 1 &&
      step.before.seats[to[0]].collection.some(({ card }) => card === cards[0]) &&
      kind !== 'win',
  );
  expect(new Set(pulls.map(({ kind, pull }) => `${kind} ${pull}`))).toEqual(
    new Set(['cast taken', 'handover taken']),
  );
});

test('an attack’s terms add up to its power, and a card that waits is aimed at whoever must answer', () => {
  const attacks = STEPS.flatMap(scenesOf).filter(({ kind }) => kind === 'attack');
  expect(attacks.length).toBeGreaterThan(10);
  for (const { terms, power } of attacks)
    expect(
      terms.reduce((sum, { operation, amount }) => (operation === 'add' ? sum + amount : sum * amount), 0),
    ).toBe(power);
  const waiting = STEPS.filter(({ view }) => ['defend', 'react'].includes(view.tasks.at(-1)?.type));
  expect(waiting.length).toBeGreaterThan(10);
  for (const { view } of waiting)
    expect(waitingScene(view)).toMatchObject({ from: view.active, to: [view.waitingOn] });
});

test('every move, scene, mark and remark can be put into words', () => {
  const players = CHARACTERS.slice(0, 4).map(seated);
  const phrases = STEPS.flatMap((seen, at) => [
    moveInWords(seen.move, seen.before, (seat) => players[seat].name),
    ...[...scenesOf(seen), ...marksOf(seen), remarkOn(seen.events, players, at) ?? []]
      .flat()
      .map(({ words }) => words),
  ]);
  expect(phrases.map(english.say)).toEqual(
    expect.arrayContaining([
      'End your turn',
      'Capture Red',
      'Hits for ◇3',
      'Banks ◇1',
      'Victory',
      'Toll collected.',
    ]),
  );
});

test('only characters make remarks, and not often', () => {
  const remarks = (players) => STEPS.filter(({ events }, at) => remarkOn(events, players, at)).length;
  expect(remarks([null, null, 'adept', 'archmage'].map((bot) => ({ name: 'Pip', bot })))).toBe(0);
  const made = remarks(CHARACTERS.slice(0, 4).map(seated));
  expect(made).toBeGreaterThan(10);
  expect(made).toBeLessThan(STEPS.length / 6);
});

test('a view keeps the objects of the one before wherever they are equal', () => {
  const { before, view } = STEPS.find(({ move }) => move.type === 'bank');
  const kept = keepSame(before, view);
  expect(kept).toEqual(view);
  expect(kept.seats.map((seat, at) => seat === before.seats[at])).toEqual(
    view.seats.map((_, at) => at !== view.active),
  );
});

test('each action card and cataclysm has a picture of its own, and the wards share one', () => {
  const drawn = STANDARD_DECK.cards.filter((card) => isAction(card) || isCataclysm(card));
  const pictures = drawn.map(({ effect }) => illustrationOf(effect));
  expect(pictures).not.toContain(undefined);
  expect(new Set(pictures).size).toBe(drawn.filter(({ effect }) => effect.type !== 'ward').length + 1);
});

test('two players never have the same short name or monogram', () => {
  expect(
    shortNames(['Christopher Worthington', 'Christopher Whittingham', 'Maximiliana Featherstone', 'Bo']),
  ).toEqual(['C. Worthington', 'C. Whittingham', 'Maximiliana', 'Bo']);
  expect(monograms(['Ada', 'alex', 'Bo Li', 'Bo Lu', 'Cy Orr', 'Dee', 'Deb', ' ']).join()).toBe(
    'Ad,Al,Li,Lu,CO,D6,D7,',
  );
  const word = fc.constantFrom('Christopher', 'Christophers', 'Li', 'a', 'b', 'aaaaaaaaa');
  const name = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
  const property = fc.property(fc.uniqueArray(name, { minLength: 2, maxLength: 6 }), (names) => {
    expect(new Set(shortNames(names)).size).toBe(names.length);
    expect(new Set(monograms(names)).size).toBe(names.length);
  });
  fc.assert(property, { seed: 15, numRuns: 300 });
});
