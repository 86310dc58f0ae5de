import fc from 'fast-check';
import { CHOICE_SETTINGS, EDITIONS, NUMBER_SETTINGS, type HouseRules } from '@shared/game/house-rules';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { deal } from '../digital/deal';
import { gameAt, materialsOf, waitingOn } from '../digital/game';
import { freeMoves, legalMoves } from '../digital/legal-moves';
import { step } from '../digital/step';
import { below, pick, seededRandom } from '../random';
import { anyBuiltDeck } from './built-cards';

export const anyRules = fc.record({
  edition: fc.constantFrom(...EDITIONS),
  ...Object.fromEntries(
    Object.entries(NUMBER_SETTINGS).map(([key, { min, max }]) => [key, fc.integer({ min, max })]),
  ),
  ...Object.fromEntries(
    Object.entries(CHOICE_SETTINGS).map(([key, { options }]) => [
      key,
      fc.constantFrom(...Object.keys(options)),
    ]),
  ),
}) as fc.Arbitrary<HouseRules>;

/** Every step of a random game. It seldom discards or passes, so that tables fill up; now and then it moves a wild or concedes. */
export function* randomGame({ players, seed, rules, deck = STANDARD_DECK, mostSteps = 400 }) {
  const materials = materialsOf(deck, rules);
  const random = seededRandom(seed + 1);
  let { position } = deal(materials, players, seed);
  for (let steps = 0; steps < mostSteps && !position.result; steps++) {
    const game = gameAt(materials, position);
    const seat = waitingOn(game);
    const listed = legalMoves(game);
    const lively = listed.filter((move) => move.type !== 'discard' && move.type !== 'endTurn');
    const free = freeMoves(game).filter((move) => move.type !== 'concede' || below(random, 12) === 0);
    const roll = below(random, 20);
    const outcome = step(
      materials,
      position,
      seat,
      pick(random, roll === 0 && free.length ? free : roll > 2 && lively.length ? lively : listed),
    );
    yield { materials, game, seat, before: position, ...outcome };
    position = outcome.position;
  }
}

/** Checks a property over seeded games at every table size, with random house rules. `MORE_GAMES` multiplies their number. */
export function overRandomGames(gamesPerSize, property, withBuiltCards = false) {
  for (let players = 2; players <= 6; players++) {
    for (const deck of [fc.constant(STANDARD_DECK), ...(withBuiltCards ? [anyBuiltDeck] : [])]) {
      const setup = fc.record({ players: fc.constant(players), seed: fc.nat(), rules: anyRules, deck });
      fc.assert(fc.property(setup, property), {
        seed: 20261225 + players,
        numRuns: gamesPerSize * Number(process.env.MORE_GAMES ?? 1),
        endOnFailure: true,
      });
    }
  }
}
