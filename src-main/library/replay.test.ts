import { afterEach, describe, expect, test, vi } from 'vitest';
import { framesOf } from '@shared/library/film';
import * as houseRules from '@shared/game/house-rules';
import * as standardDeck from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { gameAt } from '../engine/digital/game';
import { publicView } from '../engine/digital/view';
import { tableView } from '../engine/table/view';
import { materialsFor } from '../games/digital/mode';
import { openDigital } from '../games/testing/connections';
import { statistics } from '../store/statistics';
import { openJournal } from './modes';
import { playOn, replayOf } from './replay';
import { admitText, checkText, fixture, gameText, newStore } from './testing/files';
import { bot, person, playSteps, sampleGame } from './testing/sample-games';
import { sampleTableGame } from './testing/sample-table';

const many = fixture('games-v1.jsonl');
const [digital, table, unfinished] = many
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => JSON.parse(line).game.id);

async function stocked() {
  const store = newStore();
  await admitText(store, many);
  return store;
}

function wholeReplay(journal, showHands = false) {
  const replay = replayOf(journal);
  const frameAt = framesOf(replay.film);
  return {
    replay,
    frames: Array.from({ length: replay.steps + 1 }, (_, step) => frameAt(step, showHands)),
  };
}

afterEach(() => vi.restoreAllMocks());

describe('a replay', async () => {
  const store = await stocked();
  const points = (id) =>
    replayOf(openJournal(store, id)).turningPoints.map(({ step, text }) => `${step} ${english.say(text)}`);

  test('of a digital game has its turning points', () =>
    expect(points(digital)).toEqual([
      expect.stringMatching(/^13 Zoë spends .*the attack is lost: Vesper owes ◇2/),
      expect.stringMatching(/^66 .*Tempest/),
      '90 Zoë completes Green.',
      '98 Ada completes Yellow.',
      '101 Ada’s Yellow set is broken.',
      '101 Zoë completes Yellow.',
      '118 Zoë completes White.',
      '118 Zoë wins.',
    ]));

  test('of a table game leaves out what was undone', () => {
    const { courses, turningPoints, turns } = replayOf(sampleTableGame(newStore()));
    expect([...new Set(turningPoints.map(({ kind }) => kind))]).toEqual([
      'setCompleted',
      'attackLost',
      'setBroken',
      'cataclysm',
      'end',
    ]);
    expect([...new Set(courses[1].mana)]).toEqual([0, 3]);
    expect(turns.map(({ round, seat }) => [round, seat])).toEqual([
      [1, 0],
      [1, 1],
      [2, 0],
    ]);
  });

  test.each([digital, table])('charts what its table shows', (id) => {
    const { replay, frames } = wholeReplay(openJournal(store, id));
    expect(replay.courses).toEqual(
      replay.players.map((_, seat) => ({
        cardsToWin: frames.map(({ view }) => view.seats[seat].cardsToWin),
        mana: frames.map(({ view }) => view.seats[seat].poolTotal),
      })),
    );
  });

  test('shows at each move the table, the hands and the story that the log has there', () => {
    const journal = openJournal(store, digital);
    const materials = materialsFor(journal.header);
    for (const { step, view, hands, story } of wholeReplay(journal, true).frames) {
      const game = gameAt(materials, journal.timeline.positionAt(step));
      expect({ view, hands }).toEqual({ view: publicView(game), hands: game.hands });
      expect(story).toEqual(journal.story(step - 30, step, 'all'));
    }
    const atTable = openJournal(store, table);
    for (const { step, view } of wholeReplay(atTable).frames)
      expect(view).toEqual(tableView(atTable.tableAt(step)));
  });

  test('shows hands and draws only when asked', () => {
    const journal = openJournal(store, digital);
    const [closed, open] = [false, true].map((showHands) => wholeReplay(journal, showHands).frames[0]);
    expect([closed.hands, open.hands]).toEqual([null, journal.timeline.positionAt(0).hands]);
    expect(english.say(closed.story.at(-1).text)).toMatch(/draws 2 cards/);
    expect(english.say(open.story.at(-1).text)).toMatch(/draws .+ and /);
  });

  test('of an unfinished game is the same whatever is hidden', () => {
    const journal = openJournal(store, unfinished);
    const seen = wholeReplay(journal);
    const hide = (cards) => cards.map(() => 0);
    const blind = openJournal(store, unfinished);
    for (let step = 0; step <= blind.timeline.length; step++) {
      const position = blind.timeline.positionAt(step);
      const hands = position.hands.map((hand) =>
        hand.map((card) => (position.shown.includes(card) ? card : 0)),
      );
      Object.assign(position, { hands, drawPile: hide(position.drawPile), random: [1, 2, 3, 4] });
    }
    for (const event of [blind.openingEvents, ...blind.timeline.steps.map(({ events }) => events)].flat())
      if (event.type === 'drew' || event.type === 'scried') event.cards = hide(event.cards);
    blind.header.seed = 0;
    expect(wholeReplay(blind)).toEqual(seen);
    expect(wholeReplay(journal, true)).toEqual(seen);
    expect(() => playOn(store, journal, 3, journal.header.players)).toThrow('that is over');
  });
});

test('playing on starts a game of its own from any move, which counts for nobody', async () => {
  const store = await stocked();
  const [before, original] = [statistics(store, null), gameText(store, digital)];
  const journal = openJournal(store, digital);
  const players = [person('Ada'), bot('Zoë'), bot('Vesper')];
  // At move 12 an attack is waiting for its answer.
  for (const step of [0, 12, 117]) {
    const next = openJournal(store, playOn(store, journal, step, players));
    expect(next.timeline.position).toEqual(journal.timeline.positionAt(step));
    expect(playSteps(next).timeline.position.result).not.toBeNull();
    expect(await checkText(gameText(store, next.header.id))).toMatchObject([{ movesChecked: true }]);
  }
  expect([statistics(store, null), gameText(store, digital)]).toEqual([before, original]);
  expect(() => playOn(store, journal, 118, players)).toThrow('over by this move');
  expect(() => playOn(store, journal, 119, players)).toThrow('no such move');
  expect(() => playOn(store, journal, 5, players.slice(1))).toThrow('for 3 players');
});

test('old games stay true after the standard deck and the default rules have changed', async () => {
  const store = await stocked();
  const everything = () => [
    wholeReplay(openJournal(store, digital), true),
    wholeReplay(openJournal(store, table)),
    wholeReplay(openJournal(store, unfinished)),
    openDigital(openJournal(store, unfinished)).screen,
    statistics(store, null),
  ];
  const before = structuredClone(everything());

  const { STANDARD_DECK } = standardDeck;
  const cards = STANDARD_DECK.cards
    .toReversed()
    .map((card) => ({ ...card, name: `New ${card.name}`, value: 7 }));
  const deck = { ...STANDARD_DECK, cards, setSizes: { ...STANDARD_DECK.setSizes, green: 2 } };
  const rules = { ...houseRules.DEFAULT_RULES, setsToWin: 2, playsPerTurn: 1 };
  vi.spyOn(standardDeck, 'STANDARD_DECK', 'get').mockReturnValue(deck);
  vi.spyOn(houseRules, 'DEFAULT_RULES', 'get').mockReturnValue(rules);

  // The changes are real: a new game has them.
  expect(sampleGame(newStore(), { steps: 0 }).header).toMatchObject({ deck, rules });

  expect(everything()).toEqual(before);
});
