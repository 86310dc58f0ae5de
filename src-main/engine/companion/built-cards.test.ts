import { expect, test } from 'vitest';
import { companionPositionSchema } from '@shared/play/companion/position';
import { partsOf } from '@shared/game/effects';
import { readsTable } from '@shared/game/effects/parts';
import { eventSchema } from '@shared/play/events';
import { SAMPLE_CARDS, SAMPLE_DECK } from '@shared/game/sample-deck';
import { cardsOnTable } from '../table/table';
import { overRandomGames, randomGame } from '../testing/random-games';
import { openingPosition } from './game';
import { step } from './step';
import { expectLedgerAgreesWith } from './testing/ledger';
import { cast, scene } from './testing/scene';

const FACE_UP = ['seats', 'zone', 'dealer', 'active', 'round', 'playsUsed', 'playsGained', 'cards', 'rules'];
const faceUp = (position) => Object.fromEntries(FACE_UP.map((key) => [key, position[key]]));

/** Each built card of a digital game that was played right through, with the table before and after. */
function* castsIn(setup) {
  let open = null;
  for (const { game, move, events, position } of randomGame(setup)) {
    if (move.type === 'cast' && game.cards[move.card].effect.type === 'built')
      open = { game, move, events: [] };
    open?.events.push(...events);
    if (!open || position.tasks.length > 0) continue;
    const isCutShort = open.events.some(({ type }) =>
      ['cataclysm', 'conceded', 'stopped', 'gameEnded'].includes(type),
    );
    if (!isCutShort) yield { ...open, after: { ...game, ...position } };
    open = null;
  }
}

const laidOut = ({ seats, zone, cards, playsGained }) => {
  const names = (ids) => ids.map((id) => cards[id].name).sort();
  return [
    playsGained,
    names(zone.map(({ card }) => card)),
    seats.map(({ pool, wards, collection, skips }) => [
      skips,
      names(pool),
      names(wards),
      names(collection.map(({ card }) => card)),
    ]),
  ];
};

test('told which cards went, the companion carries out a built card as digital play does', () => {
  const tried = { compared: 0, all: 0 };
  overRandomGames(
    4,
    (setup) => {
      for (const { game, move, events, after } of castsIn(setup)) {
        const names = game.seats.map(String);
        const opening = openingPosition({
          names,
          deck: null,
          rules: game.rules,
          level: 'referee',
          profile: null,
          underWay: true,
        });
        const card = game.cards[move.card];
        const known = cardsOnTable(game);
        const moved = events.flatMap((event) =>
          ['lost', 'took', 'returned', 'paid'].includes(event.type)
            ? event.cards
            : event.type === 'captured'
              ? event.card
              : [],
        );
        const unveiled = events
          .filter(({ type, into }) => type === 'unveiled' || (type === 'recovered' && into !== 'hand'))
          .map(({ seat, card }) => ({ seat, card: game.cards[card] }));
        const lost = moved.filter((id) => known.includes(id));
        const answers = {
          allow: ['R5', 'R8', 'R11', 'R16', 'R18'].map((rule) => ({ rule, forGame: false })),
        };
        const report = { ...move, seat: game.active, card, lost, unveiled, answers };
        let outcome = step(null, { ...opening, ...faceUp(game) }, report);
        outcome.events.forEach((event) => eventSchema.parse(event));
        const placed = cardsOnTable(companionPositionSchema.parse(outcome.position));
        expect(new Set(placed).size).toBe(placed.length);
        tried.all++;
        const before = { ...opening, ...faceUp(game) };
        const paidAtOnce = step(null, before, { ...report, atOnce: true });
        expectLedgerAgreesWith(null, [{ ...paidAtOnce, before, after: paidAtOnce.position }]);

        // One list of cards cannot say which step moved each, if several steps move some.
        if (
          partsOf(card.effect).filter((part) => readsTable(part) || ['unveil', 'recover'].includes(part.does))
            .length > 1
        )
          continue;
        for (const { id, seat } of outcome.position.debts) {
          const paid = events.find((event) => event.type === 'paid' && event.seat === seat);
          outcome = step(null, outcome.position, {
            type: 'pay',
            debt: id,
            cards: paid?.cards ?? [],
            answers,
          });
        }
        expect(laidOut(outcome.position)).toEqual(laidOut(after));
        tried.compared++;
      }
    },
    true,
  );
  expect(tried.compared).toBeGreaterThan(100);
  expect(tried.all).toBeGreaterThan(tried.compared);
});

const sample = (name) => {
  const { copies, ...card } = SAMPLE_CARDS.find((its) => its.name === name);
  return card;
};

test('R33: the turn passes over a player who must skip it, once', () => {
  const table = scene({ players: 3, deck: SAMPLE_DECK });
  table.play(cast(0, sample('Slumber'), 1));
  table.play({ type: 'endTurn' });
  expect(table.position.active).toBe(2);
  table.play({ type: 'endTurn' });
  table.play({ type: 'endTurn' });
  expect(table.position).toMatchObject({ active: 1, round: 2 });
});
