// Random games are entered with slips in them and corrected, against a model that shares no code with the engine.
import { expect, test } from 'vitest';
import { isSame } from '@shared/data/changes';
import { below as randomBelow, seededRandom } from '../../engine/random';
import { checkGame } from '../../library/check-game';
import { replayOf } from '../../library/replay';
import { newStore } from '../../library/testing/files';
import { framesOf } from '@shared/library/film';
import { COSTS, SETS_TO_WIN, slipIn, trueGame } from './testing/model';
import { attack, bank, capture, handOver, newTable, trick } from './testing/table';

const GAMES = 6 * Number(process.env.MORE_GAMES ?? 1);
const NAMES = ['Ana', 'Ben', 'Cy', 'Dee'];
const ALLOWED = {
  allow: ['O5', 'O7', 'O14', 'O22'].map((rule) => ({ rule, forGame: false })),
  capturePlay: 'withConjure',
};

/** The move for a deed, on the table that the screen shows. Null if that table lacks what it takes. */
function moveFor({ screen: { table, debts } }, deed) {
  const { does, seat, other, card, taken, power } = deed;
  const idsOf = (owner, wanted) => {
    const left = [...table.seats[owner].pool, ...table.seats[owner].collection.map((held) => held.card)];
    const isIt = (id, its) => table.cards[id].name === (typeof its === 'number' ? `Mana ${its}` : its);
    return wanted.map((its) => left.splice(left.findIndex((id) => isIt(id, its)) >>> 0, 1)[0]);
  };
  const [cards, picks] = [idsOf(seat, deed.cards ?? []), taken ? idsOf(other, [taken]) : []];
  const debt = debts.findLast((open) => open.seat === seat && open.to === other)?.id;
  if ([...cards, ...picks].includes(undefined)) return null;
  switch (does) {
    case 'turn':
      return (table.active + 1) % table.seats.length === seat ? { type: 'endTurn' } : null;
    case 'bank':
      return bank(seat, card);
    case 'capture':
      return capture(seat, card.toLowerCase(), COSTS[card], cards);
    case 'steal':
    case 'swap':
      return trick(does, seat, other, ...picks, ...cards);
    case 'give':
      return handOver(cards[0], other);
    case 'attack':
      return attack(seat, other, power);
    case 'defend':
      return debt === undefined
        ? null
        : { type: 'defend', debt, ward: null, outcome: { held: true, amount: 2 } };
    case 'pay':
      return debt === undefined ? null : { type: 'pay', debt, cards };
    case 'win':
      return table.seats[seat].bestSets >= SETS_TO_WIN ? { type: 'win', seat } : null;
  }
}

/** What the table enters when the app lacks a card that it really has: another of that player's. */
function makeDo(table, deed) {
  const pile = deed.taken ? table.colors(deed.other) : table.pool(deed.seat);
  if (pile.length === 0) return null;
  return deed.taken
    ? { ...deed, taken: pile[0] }
    : deed.cards?.length > 0
      ? { ...deed, cards: [pile[0]] }
      : null;
}

/** A defense or a payment can be entered only if its attack is there, against the right player. */
function hasItsAttack(items, index) {
  const { truth } = items[index];
  if (truth?.does !== 'defend' && truth?.does !== 'pay') return true;
  const at = items.findLastIndex((item, place) => place < index && item.truth);
  return items[at].said?.other === items[at].truth.other && hasItsAttack(items, at);
}

/** Each item is a deed that happened, one that was entered, or both. */
function enterWithSlips(table, deeds, players, below) {
  const items = [];
  const add = (truth, ...attempts) => {
    const item = { truth, said: null, entry: null };
    const index = items.push(item) - 1;
    for (const said of hasItsAttack(items, index) ? attempts : []) {
      const move = said && moveFor(table, said);
      if (!move) continue;
      table.enter({ ...move, answers: ALLOWED });
      return Object.assign(item, { said, entry: table.live.host.book.lines.at(-1).entry.id });
    }
    if (!truth) items.pop();
  };
  let endedEarly = false;
  for (const deed of deeds) {
    const roll = deed.does === 'turn' ? -1 : below(30);
    const { active } = table.screen.table;
    if (roll === 0) add(null, { does: 'bank', seat: below(players), card: 1 + below(5) });
    if (roll === 1 && !endedEarly) add(null, { does: 'turn', seat: (active + 1) % players });
    if (roll === 2 || (deed.does === 'turn' && endedEarly)) add(deed);
    else add(deed, roll > 2 && roll < 7 ? slipIn(deed, players, below) : null, deed, makeDo(table, deed));
    endedEarly = deed.does !== 'turn' && (endedEarly || roll === 1);
  }
  return items;
}

/** What each standing entry itself says. Turns and sets follow from the entries before them. */
function sentences(table) {
  const own = table.log.filter(
    ({ mark, tone, text }) => mark !== 'struck' && tone !== 'turn' && !/completes|is broken/.test(text),
  );
  return Map.groupBy(own, ({ entry }) => entry);
}

const unmoving = ({ revision, undo, redo, playedMs, enteredAt, ...screen }) => screen;

/** Returns false if the deed cannot be entered there until an earlier slip is put right. */
function correct(table, items, index, seen) {
  const item = items[index];
  const { truth, entry } = item;
  if (!hasItsAttack(items, index)) return false;
  const next = items.slice(index + 1).find((later) => later.entry)?.entry;
  const before = { screen: table.screen, log: table.log, stored: table.stored, said: sentences(table) };
  const isAtTheEnd = !entry && !next;
  if (isAtTheEnd && items.slice(0, index).some(({ truth, said }) => !isSame(truth, said))) return false;
  const asIfKilled = () => expect(table.stored).toEqual(before.stored);

  if (!truth) table.begin('remove', entry);
  else {
    if (!isAtTheEnd) table.begin(entry ? 'replace' : 'insert', entry ?? next);
    asIfKilled();
    const move = moveFor(table, truth);
    if (!move) {
      table.act('cancel');
      expect(table.screen).toEqual(before.screen);
      return false;
    }
    table.enter({ ...move, answers: ALLOWED });
    if (isAtTheEnd)
      return Object.assign(item, { said: truth, entry: table.live.host.book.lines.at(-1).entry.id });
    table.act('review');
  }

  // The table knows what happened. It names the right card if that is offered, and otherwise lets the entry stand.
  const amended = [];
  while (table.review.question) {
    asIfKilled();
    const { entry: asked, misfit, answers } = table.review.question;
    const its = items.find((other) => other.entry === asked);
    const [wrong, right] = [its?.said, its?.truth].map(
      (deed) => deed?.taken ?? (deed?.cards?.length === 1 && deed.cards[0]),
    );
    const isOneCardOff =
      right &&
      wrong !== right &&
      isSame({ ...its.said, taken: 0, cards: 0 }, { ...its.truth, taken: 0, cards: 0 });
    const name = typeof right === 'number' ? `Mana ${right}` : right;
    const canName =
      isOneCardOff &&
      wrong &&
      its.said.does !== 'swap' &&
      misfit.type === 'card' &&
      answers.some(({ face }) => face?.name === name);
    if (canName) amended.push(its);
    seen[canName ? 'instead' : 'keep']++;
    table.answer(canName ? 'instead' : 'keep', canName ? name : undefined);
  }
  asIfKilled();
  expect(table.reopened().screen).toEqual(before.screen);
  table.confirm();

  const added = table.journal.timeline.lastStep.move.edits.flatMap(({ add }) => add.map(({ id }) => id));
  const changed = [item, ...amended].map((its) => its.entry);
  for (const its of truth ? [item, ...amended] : amended)
    Object.assign(its, { said: its.truth, entry: added.shift() });
  if (!truth) items.splice(index, 1);
  const said = sentences(table);
  const texts = (lines) => lines?.map(({ text }) => text);
  for (const [id, lines] of before.said)
    if (!changed.includes(id)) expect(texts(said.get(id))).toEqual(texts(lines));

  const after = { screen: table.screen, log: table.log };
  expect(table.stored.log).toHaveLength(before.stored.log.length + 1);
  expect([unmoving(table.undo().screen), table.log]).toEqual([unmoving(before.screen), before.log]);
  expect([unmoving(table.redo().screen), table.log]).toEqual([unmoving(after.screen), after.log]);
  seen[!truth ? 'remove' : entry ? 'replace' : 'insert']++;
  return true;
}

test('slips that are corrected in any order give the true game, and change no other entry', () => {
  const store = newStore();
  const seen = { replace: 0, insert: 0, remove: 0, keep: 0, instead: 0, wins: 0 };
  for (let seed = 1; seed <= GAMES; seed++) {
    const random = seededRandom(seed);
    const below = (limit) => randomBelow(random, limit);
    const players = 2 + (seed % 3);
    const { deeds, model } = trueGame(players, 18, below);
    const rules = { setsToWin: SETS_TO_WIN };
    const table = newTable({ store, level: 'referee', rules, names: NAMES.slice(0, players) });
    const items = enterWithSlips(table, deeds, players, below);

    for (;;) {
      const slips = items.flatMap(({ truth, said }, index) => (isSame(truth, said) ? [] : index));
      if (slips.length === 0) break;
      // The earliest can always be put right.
      const chosen = slips[below(slips.length)];
      if (!correct(table, items, chosen, seen)) expect(chosen, `game ${seed}`).not.toBe(slips[0]);
    }

    const { active, round, playsUsed, result } = table.screen.table;
    const seats = [...Array(players).keys()];
    const faceUp = (its) => seats.map((seat) => [its.pool(seat), its.colors(seat)]);
    expect(
      [faceUp(table), active, round, playsUsed, result?.winners[0] ?? null, table.screen.debts],
      `game ${seed}`,
    ).toEqual([faceUp(model), model.active, model.round, model.plays, model.winner, []]);
    expect(table.log.flatMap(({ misfits }) => misfits)).toEqual([]);
    expect(table.reopened().screen).toEqual(table.screen);
    expect(checkGame(table.stored).progress.result).toEqual(result);
    const { film, steps } = replayOf(table.journal);
    expect(framesOf(film)(steps, false).view.seats.map(({ poolTotal }) => poolTotal)).toEqual(
      table.screen.table.seats.map(({ poolTotal }) => poolTotal),
    );
    seen.wins += Number(model.winner !== null);
  }
  for (const [kind, times] of Object.entries(seen)) expect(times, kind).toBeGreaterThan(0);
}, 600_000);
