// Each reason is a claim about what a move will do. These make the move, in the real game, and look.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { costOf, isCollectable } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import { DEFAULT_RULES } from '@shared/game/house-rules';
import { SAMPLE_DECK } from '@shared/game/sample-deck';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { english } from '@shared/text/english';
import { gameAt, openTask, waitingOn } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { step } from '../engine/digital/step';
import { seatView } from '../engine/digital/view';
import { payableCards, reviewPayment } from '../engine/table/payment';
import { countOf, isComplete, isShielded } from '../engine/table/sets';
import { totalValue } from '../engine/table/table';
import { cardsToWin, hasWinningSets } from '../engine/table/winning';
import { anyBuiltDeck } from '../engine/testing/built-cards';
import { anyRules, randomGame } from '../engine/testing/random-games';
import { scene, TWO_SETS } from '../engine/testing/scene';
import { reasonFor } from './reason';

/** Nobody resists, and whoever owes gives colors before mana, which the suggestion never would. */
function answerIn(game) {
  const task = openTask(game);
  if (task.type !== 'pay') return legalMoves(game)[0];
  const cards = [];
  for (const card of payableCards(game, task).reverse())
    if (totalValue(game, cards) < task.amount) cards.push(card);
  return { type: 'pay', cards };
}

/** `next` is the game right after the move, and `after` once all that it set off has been answered. */
function outcomeOf(before, seat, asked) {
  const { move, events, position } = step(before, before, seat, asked);
  const next = gameAt(before, position);
  let after = next;
  while (openTask(after) && !after.result) {
    const answered = step(before, after, waitingOn(after), answerIn(after));
    events.push(...answered.events);
    after = gameAt(before, answered.position);
  }
  const [had, has] = [before, after].map((game) => game.seats[seat].collection);
  const all = (type) => events.filter((event) => event.type === type);
  return { before, next, after, seat, move, had, has, all, task: openTask(before) };
}

const colorId = (name) => name.toLowerCase();
const named = ({ before }, cards, name) => cards.some((card) => before.cards[card].name === name);
const paid = ({ all }) => all('paid')[0]?.cards ?? [];
const review = (it) => reviewPayment(it.before, it.task, it.move.cards);
const grew = ({ had, has }, name) => countOf(has, colorId(name)) > countOf(had, colorId(name));
const gained = ({ all }) => all('playsGained').reduce((sum, { count }) => sum + count, 0);
const captured = ({ before, had, move }) => {
  const card = before.cards.findIndex(({ effect }) => effect.type === 'color' && effect.color === move.color);
  return [...had, { card, color: move.color }];
};

// prettier-ignore
const CLAIMS = [
  [/^It wins the game/, (it) => it.after.result?.winners[0] === it.seat],
  [/^It completes your (\w+) set/, (it, name) => !isComplete(it.before, it.had, colorId(name)) && isComplete(it.before, it.has, colorId(name))],
  [/^It brings your (\w+) to (\d+) of (\d+)/, (it, name, cards, size) => grew(it, name) && countOf(it.has, colorId(name)) === +cards && it.before.setSizes[colorId(name)] === +size],
  [/^It keeps that (\w+) from/, (it, name) => it.move.type === 'summon' || (it.has.length >= it.had.length && it.move.type !== 'moveWild' && grew(it, name))],
  [/^It adds a spare card to your (\w+)/, (it, name) => grew(it, name) && isComplete(it.before, it.had, colorId(name))],
  [/^It trades one card for another of the same/, ({ all, had, has }) => all('swapped').length === 1 && COLORS.every((color) => countOf(had, color) === countOf(has, color))],
  [/sets back an opponent who is about to win/, ({ before, after, seat }) => before.seats.some((_, other) => other !== seat && cardsToWin(before, other) <= 1 && cardsToWin(before, other, after.seats[other].collection) > cardsToWin(before, other))],
  [/^It brings (.+) to your side/, (it, name) => named(it, [...it.all('took').flatMap(({ cards }) => cards), ...it.all('swapped').map(({ taken }) => taken), ...it.all('captured').map(({ card }) => card)], name)],
  [/^It brings your pool to ◇(\d+)/, ({ after, seat }, total) => totalValue(after, after.seats[seat].pool) === +total],
  [/to ◇(\d+), enough to capture (.+)\./, ({ after, seat }, total, name) => [...after.hands[seat], ...after.zone.map(({ card }) => card)].some((card) => after.cards[card].name === name && costOf(after.cards[card]) <= +total)],
  [/^It empties your hand/, ({ after, seat }) => after.hands[seat].length === 0],
  [/^It helps to empty|frees a place in your hand/, ({ before, after, seat }) => after.hands[seat].length < before.hands[seat].length],
  [/^Every opponent .* owes you ◇(\d+)/, ({ all, before }, owed) => all('defended').filter((event) => event.owed === +owed).length === before.seats.filter(({ out }) => !out).length - 1],
  [/they must pay in colors/, (it) => paid(it).some((card) => isCollectable(it.before.cards[card]))],
  [/takes at least ◇(\d+) from their pool/, (it, least) => totalValue(it.before, paid(it).filter((card) => !isCollectable(it.before.cards[card]))) >= +least],
  [/^They must pay you ◇(\d+)/, (it, owed) => totalValue(it.before, paid(it)) >= +owed],
  [/^They have nothing to pay with/, (it) => totalValue(it.before, paid(it)) === 0],
  [/^Owing ◇(\d+)|^It cuts what you owe from ◇\d+ to ◇(\d+)/, ({ all }, whole, cut) => !all('defended')[0].held && all('defended')[0].owed === +(whole ?? cut)],
  [/^It stops the attack(?:, and the attacker owes you ◇(\d+))?/, ({ all }, owed = 0) => all('defended')[0].held && all('defended')[0].owed === +owed],
  [/^You have no (ward|reaction)|^There is nothing to choose/, ({ before }) => legalMoves(before).length === 1],
  [/^You cannot cover it/, (it) => review(it).total < it.task.amount],
  [/^It pays exactly|^No other mana wastes less than ◇(\d+)/, (it, waste = 0) => review(it).lostChange === +waste && it.move.cards.every((card) => it.before.seats[it.seat].pool.includes(card))],
  [/^Your pool falls short/, ({ before, seat, task }) => totalValue(before, before.seats[seat].pool) < task.amount],
  [/break no set/, (it) => review(it).breaks.length === 0],
  [/^It shields your (\w+)/, ({ after, seat, has }, name) => isShielded(after, seat, colorId(name)) && countOf(has, colorId(name)) > 0],
  [/[Ii]t is yours alone|only you may capture/, ({ after, seat }) => after.zone.at(-1).by === seat && after.rules.captureBy !== 'anyone'],
  [/though so can others/, ({ after }) => after.rules.captureBy === 'anyone'],
  [/^Without (.+), its owner/, (it, name) => named(it, it.all('lost')[0].cards, name)],
  [/^It brings (.+) back to your hand/, (it, name) => named(it, it.after.hands[it.seat], name)],
  [/gives you (\d+) more play/, (it, plays) => gained(it) === +plays],
  // A cataclysm that is drawn may have its drawer draw more.
  [/^It draws (\d+) card/, ({ all }, cards) => all('cataclysm').length > 0 || all('drew').flatMap((event) => event.cards).length === +cards],
  [/^It gives you a pick of the top (\d+)/, ({ all }, cards) => all('scried')[0].cards.length === +cards],
  [/uses no play/, ({ before, after }) => after.playsUsed === before.playsUsed],
  [/^It fetches a color/, ({ all }) => all('summoned').length === 1],
  [/^Captured, it wins/, (it) => hasWinningSets(it.before, it.seat, captured(it))],
  [/^Captured, it brings your (\w+) to (\d+)/, (it, name, cards) => countOf(captured(it), colorId(name)) === +cards],
  [/would win for an opponent/, (it) => it.before.seats.some(({ collection }, other) => hasWinningSets(it.before, other, captured({ ...it, had: collection })))],
  [/^It stops the card/, ({ all }) => all('stopped').length === 1],
  [/^You have no plays left/, ({ before }) => before.playsUsed >= before.rules.playsPerTurn + before.playsGained],
  [/^Your hand is empty/, ({ before, seat }) => before.hands[seat].length === 0],
  [/will miss least/, ({ before, seat, move, task }) => task.does !== 'return' && JSON.stringify([before.hands[seat], before.seats[seat]]).match(/\d+/g).includes(String(move.card ?? move.cards[0]))],
  [/^It leaves the game/, ({ next, seat }) => next.seats[seat].out],
];
/** A judgment, which no outcome can prove false. */
const OPINION = /\blooks?\b/;

function* positions() {
  const decks = [STANDARD_DECK, SAMPLE_DECK, ...fc.sample(anyBuiltDeck, { seed: 5, numRuns: 2 })];
  const rules = [...decks.map(() => DEFAULT_RULES), ...fc.sample(anyRules, { seed: 5, numRuns: 16 })];
  for (const [seed, its] of rules.entries())
    yield* randomGame({ players: 2 + (seed % 3), seed, rules: its, deck: decks[seed % 4] });
  // Random play seldom comes this close.
  const nearWin = scene([{ hand: ['Summon'], collection: [...TWO_SETS, 'Red', 'Red'] }, {}]);
  yield { game: nearWin.play('cast', { card: 'Summon' }).game, seat: 0 };
}

test('every reason is true of what its move then does, with the standard deck and with built cards', () => {
  const untested = new Set(CLAIMS.map(([claim]) => claim));
  const untrue = [];
  for (const { game, seat } of positions()) {
    const view = seatView(game, seat);
    for (const move of view.moves.filter((_, at) => view.moves.length < 12 || (at + game.round) % 6 === 0)) {
      const reason = english.say(reasonFor(view, move));
      const claimed = reason.replace(/^Unless they stop it, (.)/, (_, first) => first.toUpperCase());
      const outcome = outcomeOf(game, seat, move);
      const claims = CLAIMS.filter(([claim]) => claim.test(claimed));
      const isHedged = claimed !== reason || OPINION.test(reason);
      if (
        (claims.length === 0 && !OPINION.test(reason)) ||
        (move.type === 'cast' && openTask(outcome.next)?.type === 'react' && !isHedged) ||
        claims.some(([claim, holds]) => !holds(outcome, ...claim.exec(claimed).slice(1)))
      )
        untrue.push(`${move.type} ${game.cards[move.card]?.name}: ${reason}`);
      for (const [claim] of claims) untested.delete(claim);
    }
  }
  expect([...new Set(untrue)]).toEqual([]);
  expect([...untested]).toEqual([]);
});
