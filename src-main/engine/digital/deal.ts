import { isAction, isCataclysm, type CardId } from '@shared/game/cards';
import type { GameEvent } from '@shared/play/events';
import type { DigitalPosition } from '@shared/play/digital/position';
import type { Handicaps } from '@shared/play/handicap';
import { startingPools } from '@shared/play/starting-mana';
import type { Seat } from '@shared/play/table';
import { pick, seededRandom, shuffle, type Random } from '../random';
import { clockwiseFrom, emptyTable, giveHandicaps, remove, type Materials } from '../table/table';
import { cardMoves } from './card-moves';
import { runOn, startTurn } from './flow';
import { gameAt, positionOf, type Game } from './game';

/** R27 */
const MOST_INITIATIVE_DRAWS = 10;

/** O4, R2 */
function drawInitiative(
  { cards }: Materials,
  players: number,
  random: Random,
  events: GameEvent[] | null,
): Seat {
  const pile = shuffle(
    random,
    cards.map((_, card) => card),
  );
  const valueOf = (card: CardId): number => (isCataclysm(cards[card]) ? 0 : cards[card].value);
  let seats = [...Array(players).keys()];
  for (
    let tries = 0;
    seats.length > 1 && pile.length >= seats.length && tries < MOST_INITIATIVE_DRAWS;
    tries++
  ) {
    const drawn = pile.splice(-seats.length);
    const draws = seats.map((seat, index) => ({ seat, card: drawn[index], value: valueOf(drawn[index]) }));
    const highest = Math.max(...drawn.map(valueOf));
    events?.push({ type: 'initiative', draws });
    seats = draws.filter(({ value }) => value === highest).map(({ seat }) => seat);
  }
  return pick(random, seats);
}

/** A position with no card anywhere, for the caller to lay out. */
export function barePosition(players: number, dealer: Seat, random: Random): DigitalPosition {
  const table = emptyTable(players, dealer);
  return Object.assign(table, {
    hands: table.seats.map(() => []),
    drawPile: [],
    discardPile: [],
    played: [],
    struck: [],
    manaOnly: [],
    shown: [],
    buriedBy: [],
    tasks: [],
    random: [...random.getState()],
  });
}

/** R39. Returns the cards that it took out of the deck. */
function layHandicaps(game: Game, handicaps: Handicaps): CardId[] {
  const pools = startingPools(game.cards, handicaps);
  if (!pools) throw new Error('the deck has too little mana for the handicaps');
  giveHandicaps(game, handicaps);
  pools.forEach((pool, seat) => game.seats[seat].pool.push(...pool));
  const taken = pools.flat();
  game.manaOnly.push(...taken.filter((card) => isAction(game.cards[card])));
  return taken;
}

/** O5, R3. The seed decides everything. The deck must have passed `deckProblems` and `startingManaProblem`. */
export function newGame(
  materials: Materials,
  players: number,
  seed: number,
  events: GameEvent[] | null = null,
  handicaps: Handicaps = [],
): Game {
  const { cards, rules } = materials;
  const random = seededRandom(seed);
  const dealer = drawInitiative(materials, players, random, events);
  const game = gameAt(materials, barePosition(players, dealer, random));
  const pile: CardId[] = [];
  const cataclysms: CardId[] = [];
  cardMoves(cards).forEach(({ kind }, id) => (kind === 'cataclysm' ? cataclysms : pile).push(id));
  for (const card of layHandicaps(game, handicaps)) remove(pile, card);
  shuffle(random, pile);
  const order = clockwiseFrom(game, dealer + 1);
  pile
    .splice(0, players * rules.openingHand)
    .forEach((card, index) => game.hands[order[index % players]].push(card));
  const calm = pile.splice(0, players * rules.calmCards);
  game.drawPile = shuffle(random, pile.concat(cataclysms)).concat(calm);
  game.random = [...random.getState()];
  game.events = events;
  events?.push({ type: 'dealt', seat: dealer, count: rules.openingHand });
  startTurn(game);
  runOn(game);
  return game;
}

export function deal(
  materials: Materials,
  players: number,
  seed: number,
  handicaps: Handicaps = [],
): { events: GameEvent[]; position: DigitalPosition } {
  const events: GameEvent[] = [];
  return { events, position: positionOf(newGame(materials, players, seed, events, handicaps)) };
}
