import {
  DEFAULT_RULES,
  FIRST_EDITION_RULES,
  SECOND_EDITION_RULES,
  type HouseRules,
} from '@shared/game/house-rules';
import { SECOND_EDITION_DECK } from '@shared/game/second-edition-deck';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { Breached } from '@shared/play/breach';
import { isAimed, targetsOf } from '@shared/game/effects';
import { FIRST_EDITION_DECK } from '@shared/game/first-edition-deck';
import { arrange, type Arrangement } from '../digital/arrange';
import { gameAt, materialsOf, openTask, waitingOn } from '../digital/game';
import { step } from '../digital/step';
import { seatView } from '../digital/view';

const NAMED = ['card', 'picks', 'ward', 'reaction', 'pay', 'cards', 'enhancements'];
const DEFAULTS = {
  capture: { pay: null },
  pay: { cards: null },
  attack: { enhancements: [], color: null, target: 1 },
  cast: { picks: [] },
  react: { reaction: null },
  defend: { ward: null },
  concede: { endsGame: false },
};

/** A hand-laid game that is played in the cards' names, with no luck in it. It is of the first edition unless given another. */
export function scene(
  seats: Arrangement['seats'],
  more: Omit<Arrangement, 'seats'> & { rules?: Partial<HouseRules>; deck?: typeof FIRST_EDITION_DECK } = {},
) {
  const deck = more.deck ?? FIRST_EDITION_DECK;
  const materials = materialsOf(deck, { ...FIRST_EDITION_RULES, ...more.rules });
  const names = (cards) => cards.map((card) => materials.cards[card].name);

  /** A name means the nearest such card: for a target of an opponent's the others' first, otherwise the mover's own. */
  function resolve(move, seat) {
    const { hands, seats, zone, drawPile } = table.position;
    const laid = ({ pool, collection, wards }) => [...pool, ...collection.map(({ card }) => card), ...wards];
    const others = seats.filter((_, other) => other !== seat).flatMap(laid);
    const own = laid(seats[seat]);
    const used = new Set();
    const find = (field, name, index) => {
      const isTheirs =
        field === 'picks' && targetsOf(materials.cards[full.card].effect)[index]?.whose !== 'you';
      const nearest = isTheirs
        ? others
        : field === 'picks' || field === 'pay' || move.type === 'pay'
          ? own
          : [];
      const places = [
        ...nearest,
        ...hands[seat],
        ...zone.map(({ card }) => card),
        ...own,
        ...drawPile.toReversed(),
        ...materials.cards.keys(),
      ];
      const card = places.find((id) => materials.cards[id].name === name && !used.has(id));
      used.add(card);
      return card;
    };
    const full = { ...DEFAULTS[move.type], ...move };
    if (move.type === 'capture') full.color ??= move.card.toLowerCase();
    for (const field of NAMED) {
      if (Array.isArray(full[field]))
        full[field] = full[field].map((name, index) => find(field, name, index));
      else if (typeof full[field] === 'string') full[field] = find(field, full[field]);
    }
    if (move.type === 'cast' && full.target === undefined) {
      const owner = seats.findIndex((its, other) => other !== seat && laid(its).includes(full.picks[0]));
      full.target = !isAimed(materials.cards[full.card].effect)
        ? null
        : owner < 0
          ? (seat + 1) % seats.length
          : owner;
    }
    return full;
  }

  const table = {
    deck,
    materials,
    names,
    position: arrange(materials, { seats, ...more }),
    events: [],
    get game() {
      return gameAt(materials, table.position);
    },
    get task() {
      return openTask(table.position);
    },
    move: (type, fields = {}, seat = waitingOn(table.position) ?? 0) => resolve({ type, ...fields }, seat),
    play(type, fields = {}, seat = waitingOn(table.position) ?? 0) {
      const outcome = step(materials, table.position, seat, table.move(type, fields, seat));
      table.position = outcome.position;
      table.events = outcome.events;
      return table;
    },
    /** The id of the rule that refuses the move, or its code if no rule does. Null if it is accepted. */
    refusal(type, fields = {}, seat = waitingOn(table.position) ?? 0) {
      try {
        step(materials, table.position, seat, table.move(type, fields, seat));
        return null;
      } catch (error) {
        if (error instanceof Breached) return error.breach.rule ?? error.breach.code;
        throw error;
      }
    },
    view: (seat) => seatView(table.game, seat),
    hand: (seat) => names(table.position.hands[seat]),
    pool: (seat) => names(table.position.seats[seat].pool),
    wards: (seat) => names(table.position.seats[seat].wards),
    collection: (seat) => names(table.position.seats[seat].collection.map(({ card }) => card)),
    zone: () => names(table.position.zone.map(({ card }) => card)),
    discards: () => names(table.position.discardPile),
  };
  return table;
}

export const times = (copies, name) => Array(copies).fill(name);
export const TWO_SETS = [...times(2, 'White'), ...times(2, 'Grey')];
export const SECOND_EDITION = { deck: SECOND_EDITION_DECK, rules: SECOND_EDITION_RULES };
export const THIRD_EDITION = { deck: STANDARD_DECK, rules: DEFAULT_RULES };
