import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { quickMove } from '../bots/testing/positions';
import { seededRandom } from '../engine/random';
import { screenFor } from '../games/digital/screen';
import { forgetSeating } from './seating';
import { markedDeck, secretsIn } from './testing/secrets';
import { ONE_SET, shortGameSeed } from './testing/short-games';
import { bank, Computer, NAMES, Tab } from './testing/tables';

const GAMES = 12 * Number(process.env.MORE_GAMES ?? 1);
const COMPANION_ENTRIES = 10;
const MARKED_DECK = markedDeck(STANDARD_DECK);

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

/** Plays the open game to its end from phones on a bad network. Returns their tabs, and every move that they sent. */
async function playBadly(computer, players, seed, mishaps) {
  const random = seededRandom(seed);
  const below = (limit) => (random.next() >>> 8) % limit;
  const tabs = NAMES.slice(0, players).map((name, seat) => computer.seat(name, seat));
  const sent = [];
  const isBusy = (tab) => sent.some((entry) => entry.tab === tab && !entry.reply);
  const journal = () => computer.window.host.journal;

  function act(tab) {
    if (!tab.screen || isBusy(tab)) return;
    const [{ view }, { seat }] = [tab.screen, tab.admission];
    if (view?.moves.length === 0) return;
    const input = view
      ? { ...tab.moment, seat, move: quickMove(view) }
      : { ...tab.moment, move: bank(seat, 2, `Entry ${sent.length}`) };
    const entry = { ...input, tab, reply: null, sawCrash: false };
    sent.push(entry);
    void tab.client.call(`${computer.mode}.move`, input).then((reply) => (entry.reply = reply));
  }

  const MISHAPS = {
    dropped: (tab) => tab.drop(),
    asleep: (tab) => tab.drop(false),
    doubled: ({ socket }) => socket?.up.length > 0 && socket.up.push(socket.up[0]),
    reloaded: (tab) => (tabs[tabs.indexOf(tab)] = new Tab(computer, tab.drop().device)),
    secondTab: (tab) => tabs.length === players && tabs.push(new Tab(computer, tab.device)),
    crashed() {
      for (const tab of tabs) tab.drop(false);
      for (const entry of sent) entry.sawCrash ||= !entry.reply;
      return computer.crashAndResume();
    },
  };
  const kinds = ['dropped', 'dropped', 'asleep', 'doubled', 'doubled', 'doubled', 'reloaded', 'secondTab'];
  const isOver = () =>
    computer.mode === 'digital'
      ? journal().timeline.position.result
      : journal().timeline.length >= COMPANION_ENTRIES;

  while (!isOver()) {
    vi.advanceTimersByTime(50);
    const tab = tabs[below(tabs.length)];
    if (below(25) === 0) {
      const kind = seed % 3 === 0 && below(8) === 0 ? 'crashed' : kinds[below(kinds.length)];
      if (MISHAPS[kind](tab)) mishaps[kind]++;
    } else if (!tab.socket) tab.connect();
    // A tab that is not chosen is delayed, by any number of the others' messages.
    else if (below(2) === 0) tab.sendOne();
    else for (let count = 1 + below(4); count > 0; count--) tab.hearOne();
    if (below(2) === 0) act(tab);
    await null;
  }
  for (let round = 0; round < 3; round++) {
    for (const tab of tabs) (tab.socket ? tab : tab.connect()).flush();
    await new Promise(setImmediate);
  }
  expect(tabs.filter(isBusy)).toEqual([]);
  return { tabs, sent };
}

function expectDigitalMoves(sent, { log }) {
  const confirmed = sent.filter(({ reply }) => reply?.ok);
  for (const { revision, seat, move } of confirmed)
    expect(log[revision]).toMatchObject({ seat, move: { type: move.type } });
  expect(new Set(confirmed.map(({ revision }) => revision)).size).toBe(confirmed.length);
  // Each step is a move that was made on the position before it, and that no phone was wrongly told had failed.
  for (const [revision, { seat }] of log.entries()) {
    const mayHaveCounted = ({ reply, sawCrash }) => !reply || reply.ok || sawCrash;
    expect(sent.some((it) => it.revision === revision && it.seat === seat && mayHaveCounted(it))).toBe(true);
  }
}

function expectCompanionEntries(sent, { log }) {
  for (const { move, reply, sawCrash } of sent) {
    const times = log.filter((step) => step.move.card?.name === move.card.name).length;
    // After a crash or a reload a phone may not learn whether its entry counted, but it sees the position.
    expect(reply?.ok ? [1] : !reply || sawCrash ? [0, 1] : [0]).toContain(times);
  }
}

test(`in ${GAMES} games on a bad network no move is lost or doubled, and every screen ends as the host’s`, async () => {
  const computer = new Computer();
  const mishaps = { dropped: 0, asleep: 0, doubled: 0, reloaded: 0, secondTab: 0, crashed: 0, crossed: 0 };
  for (let seed = 1; seed <= GAMES; seed++) {
    const mode = seed % 2 === 0 ? 'digital' : 'companion';
    const isSearched = seed % 20 === 0;
    const players = mode === 'companion' || isSearched ? 3 : 2;
    const deck = isSearched ? MARKED_DECK : STANDARD_DECK;
    forgetSeating(computer.store);
    computer.start(mode, {
      names: NAMES.slice(0, players),
      seed: shortGameSeed(deck, players, seed),
      deck,
      rules: ONE_SET,
    });
    const { tabs, sent } = await playBadly(computer.open(), players, seed, mishaps);

    const { record, window } = computer;
    (mode === 'digital' ? expectDigitalMoves : expectCompanionEntries)(sent, record);
    for (const { reply } of sent)
      if (reply && !reply.ok)
        expect(english.say(reply.refusal.message)).toBe('The game has moved on since then.');
    for (const tab of tabs) {
      const seat = NAMES.indexOf(tab.device.address);
      const hosts = mode === 'digital' ? screenFor(window.host, seat, null) : window.screen.table;
      expect(JSON.stringify(mode === 'digital' ? tab.screen : tab.screen.table), `game ${seed}`).toBe(
        JSON.stringify(hosts),
      );
      if (isSearched) expect(secretsIn(tab.received, record, seat), `game ${seed}`).toEqual([]);
    }
    mishaps.crossed += sent.filter(
      ({ reply, revision }) => reply?.value?.screen.revision > revision + 1,
    ).length;
  }
  for (const [kind, times] of Object.entries(mishaps)) expect(times, kind).toBeGreaterThan(GAMES / 10);
});
