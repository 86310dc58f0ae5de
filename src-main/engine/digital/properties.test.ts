import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { cardsOf, isCataclysm, isCollectable } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import { targetsOf } from '@shared/game/effects';
import { seenBy } from '@shared/play/event-rules';
import { narrate } from '@shared/text/story/narrator';
import { cardsOnTable } from '../table/table';
import { eventSchema } from '@shared/play/events';
import { digitalPositionSchema } from '@shared/play/digital/position';
import { below, pick, seededRandom, shuffle } from '../random';
import { overRandomGames, randomGame } from '../testing/random-games';
import { checkMove } from './check';
import { newGame } from './deal';
import { cardsInPlay, copyGame, gameAt, materialsOf, positionOf } from './game';
import { freeMoves, legalMoves } from './legal-moves';
import { redeal } from './redeal';
import { applyListed, step } from './step';
import { seatView } from './view';

const overAnyDeck = (games, property) => overRandomGames(games, property, true);
const everyCard = ({ deck }) => [...cardsOf(deck).keys()].join();
const placed = (position) =>
  cardsInPlay(position)
    .sort((a, b) => a - b)
    .join();

test('every card is in exactly one place, and no cataclysm is in a hand', () => {
  overAnyDeck(2, (setup) => {
    for (const { position, materials } of randomGame(setup)) {
      expect(placed(position)).toBe(everyCard(setup));
      expect(position.hands.flat().some((card) => isCataclysm(materials.cards[card]))).toBe(false);
    }
  });
});

test('the edition’s name changes nothing', () => {
  overRandomGames(1, (setup) => {
    const [first, third] = ['first', 'third'].map((edition) =>
      [...randomGame({ ...setup, rules: { ...setup.rules, edition }, mostSteps: 150 })].map(
        ({ events }) => events,
      ),
    );
    deepStrictEqual(first, third);
  });
});

test('with one claim, nobody holds two, and none lapses', () => {
  overAnyDeck(1, (setup) => {
    for (const { position, events } of randomGame({
      ...setup,
      rules: { ...setup.rules, captureBy: 'oneClaim' },
    })) {
      const owners = position.zone.flatMap(({ by }) => by ?? []);
      expect(owners).toEqual([...new Set(owners)]);
      expect(events.map(({ type }) => type)).not.toContain('unclaimed');
    }
  });
});

test('someone always has a move, and every offered move is accepted', () => {
  overAnyDeck(2, (setup) => {
    for (const { game, seat } of randomGame(setup)) {
      expect(legalMoves(game).length).toBeGreaterThan(0);
      expect(game.seats[seat].out).toBe(false);
      expect([...legalMoves(game), ...freeMoves(game)].filter((move) => checkMove(game, seat, move))).toEqual(
        [],
      );
    }
  });
});

test('a move that was not offered is refused, and a refused move changes nothing', () => {
  let refused = 0;
  overAnyDeck(1, (setup) => {
    const random = seededRandom(setup.seed);
    for (const { game, seat, before, materials } of randomGame(setup)) {
      const stored = JSON.stringify(before);
      const offered = new Set([...legalMoves(game), ...freeMoves(game)].map((move) => JSON.stringify(move)));
      const onTable = game.seats.flatMap(({ pool, wards, collection }) => [
        ...pool,
        ...wards,
        ...collection.map(({ card }) => card),
      ]);
      const near = () => pick(random, [...onTable, below(random, 130)]);
      const card = pick(random, [...game.hands[seat], near()]);
      const color = pick(random, COLORS);
      const target = below(random, 6);
      const guesses = [
        ...['bank', 'conjure', 'setWard', 'discard', 'pick', 'keep'].map((type) => ({ type, card })),
        // A set is listed by its first card, though any of its cards will do.
        ...[[], [near()], [near(), near()]]
          .filter(() => !game.cards[card] || targetsOf(game.cards[card].effect)[0]?.what !== 'set')
          .flatMap((picks) => [null, target].map((target) => ({ type: 'cast', card, target, picks }))),
        { type: 'capture', card, color, pay: null },
        { type: 'moveWild', card: near(), color },
        { type: 'attack', card, enhancements: [], color, target },
        { type: 'react', reaction: card },
        { type: 'defend', ward: card },
        { type: 'summon', color },
        { type: 'endTurn' },
      ];
      for (const move of guesses)
        deepStrictEqual(
          [move, checkMove(game, seat, move) === null],
          [move, offered.has(JSON.stringify(move))],
        );
      const illegal = guesses.find((move) => !offered.has(JSON.stringify(move)));
      expect(() => step(materials, before, seat, illegal)).toThrow();
      expect(checkMove(game, (seat + 1) % setup.players, legalMoves(game)[0])).not.toBeNull();
      expect(JSON.stringify(before)).toBe(stored);
      expect(JSON.stringify(positionOf(game))).toBe(stored);
      refused++;
    }
  });
  expect(refused).toBeGreaterThan(500);
});

test('with dusk on, games end', () => {
  overAnyDeck(8, ({ players, seed, rules, deck }) => {
    const game = newGame(
      materialsOf(deck, { ...rules, dusk: rules.dusk === 'none' ? 'draw' : rules.dusk }),
      players,
      seed,
    );
    const random = seededRandom(seed);
    for (let moves = 0; moves < 20_000 && !game.result; moves++)
      applyListed(game, pick(random, legalMoves(game)));
    expect(game.result).not.toBeNull();
  });
});

test('saving and reloading after any move changes nothing, and a playout goes the same way', () => {
  overAnyDeck(1, (setup) => {
    let neverSaved;
    for (const { game, before, materials, seat, move, events, position } of randomGame(setup)) {
      const reloaded = digitalPositionSchema.parse(JSON.parse(JSON.stringify(before)));
      deepStrictEqual(step(materials, reloaded, seat, move), {
        move,
        events: events.map((event) => eventSchema.parse(event)),
        position,
      });
      neverSaved ??= copyGame(game);
      applyListed(neverSaved, move);
      expect(JSON.stringify(positionOf(neverSaved))).toBe(JSON.stringify(position));
    }
  });
});

test('re-dealing the hidden cards leaves a seat’s view identical', () => {
  let changed = 0;
  overAnyDeck(1, (setup) => {
    const random = seededRandom(setup.seed);
    for (const { game, seat: mover } of randomGame(setup)) {
      const seat = below(random, 3) === 0 ? below(random, setup.players) : mover;
      const view = seatView(game, seat);
      const other = redeal(view, random);
      expect(placed(other)).toBe(everyCard(setup));
      deepStrictEqual(seatView(other, seat), view);
      if (other.drawPile.join() !== game.drawPile.join()) changed++;
    }
  });
  expect(changed).toBeGreaterThan(500);
});

test('re-dealing the hidden cards changes nothing that a seat is told of a move, but what turns face up', () => {
  let secrets = 0;
  overAnyDeck(1, (setup) => {
    const random = seededRandom(setup.seed);
    const names = ['A', 'B', 'C', 'D', 'E', 'F'];
    for (const { game, seat: mover, move, events, materials, position } of randomGame(setup)) {
      const seat = below(random, setup.players);
      // Cards that the seat knows neither before nor after the move change places. Colors and
      // cataclysms stay, since Summon and Scry tell of them.
      const known = [game, gameAt(materials, position)].map((at) => seatView(at, seat));
      const seen = new Set(
        known.flatMap((view) => [
          ...cardsOnTable(view),
          ...view.hand,
          ...view.shown.flat(),
          ...view.discardPile,
          ...view.played,
          ...view.struck,
          ...view.scrying,
          ...view.peeking,
          ...view.buried,
          ...view.manaOnly,
        ]),
      );
      const isFree = (card) =>
        !seen.has(card) &&
        !JSON.stringify(move).includes(String(card)) &&
        !isCollectable(game.cards[card]) &&
        !isCataclysm(game.cards[card]);
      const hidden = [...game.cards.keys()].filter(isFree);
      const dealt = shuffle(random, hidden.slice());
      const swap = (card) => dealt[hidden.indexOf(card)] ?? card;
      const other = {
        ...positionOf(game),
        hands: game.hands.map((hand) => hand.map(swap)),
        drawPile: game.drawPile.map(swap),
      };
      const [real, imagined] = [events, step(materials, other, mover, move).events];
      // Cards discarded and shuffled back in one step were face up in between.
      if (real.some(({ type }) => type === 'ranOut')) continue;
      const told = (happened) => {
        const asSeen = happened.map((event) => seenBy(seat, event));
        return [asSeen, narrate({ cards: game.cards, names }, 1, asSeen)];
      };
      deepStrictEqual(told(imagined), told(real));
      if (JSON.stringify(real) !== JSON.stringify(imagined)) secrets++;
    }
  });
  expect(secrets).toBeGreaterThan(100);
});

test('a seed reproduces a game', () => {
  overAnyDeck(1, (setup) => {
    const story = (seed) => JSON.stringify([...randomGame({ ...setup, seed })].map(({ events }) => events));
    expect(story(setup.seed)).toBe(story(setup.seed));
    expect(story(setup.seed)).not.toBe(story(setup.seed + 1));
  });
});
