import { cardsOf, isCataclysm, type Deck } from '@shared/game/cards';
import type { Fields } from '@shared/data/changes';
import type { HouseRules } from '@shared/game/house-rules';
import type { ModeUpgrade, Tagged } from './mode-upgrade';

type Position = Fields & { tasks: Tagged[] };

/** The event of a trick or a spell becomes the cast of `card`, and then what it did. */
export function castFrom1(
  { type, card: _id, using: _name, ...event }: Tagged,
  card: unknown,
): [Tagged, Tagged] | null {
  const { seat, from, taken, given, color, ...rest } = event as Fields;
  const cast = (target: unknown, picks: unknown[]): Tagged => ({ type: 'cast', seat, card, target, picks });
  const cards = [taken].flat();
  switch (type) {
    case 'stole':
      return [cast(from, cards), { ...rest, type: 'took', seat, from, what: 'loose', color: null, cards }];
    case 'usurped':
      return [
        cast(from, cards.slice(0, 1)),
        { ...rest, type: 'took', seat, from, what: 'set', color, cards },
      ];
    case 'swapped':
      return [cast(from, [taken, given]), { ...rest, type, seat, from, given, taken }];
    case 'resurrected':
      return [cast(null, cards), { ...rest, type: 'returned', seat, cards }];
    case 'dispelled':
      return [cast(from, cards), { ...rest, type: 'lost', seat: from, by: seat, to: 'discard', cards }];
    default:
      return null;
  }
}

const TRICKS = ['steal', 'swap', 'usurp', 'resurrect', 'dispel'];

export function digitalFrom1(game: Fields): ModeUpgrade<Position> {
  const cards = cardsOf(game.deck as Deck);
  const { lostAttackCost } = game.rules as HouseRules;

  function eventFrom1(event: Tagged, before: Position): Tagged | Tagged[] {
    const { card, ...rest } = event;
    switch (event.type) {
      case 'initiative': {
        const valueOf = (id: number): number => (isCataclysm(cards[id]) ? 0 : cards[id].value);
        return {
          ...event,
          draws: (event.draws as { card: number }[]).map((draw) => ({ ...draw, value: valueOf(draw.card) })),
        };
      }
      case 'defended': {
        const power = Number(before.tasks.at(-1)?.power);
        return { ...event, owed: event.held ? lostAttackCost : Math.max(0, power - Number(event.strength)) };
      }
      case 'cast':
        return { ...event, target: null, picks: [] };
      case 'dropped':
        return { ...rest, type: 'lost', by: null, to: 'zone', cards: [card] };
      case 'wardsLost':
        return { ...event, type: 'lost', by: null, to: 'discard' };
      case 'discarded':
        return event.reason === 'cataclysm' ? { ...event, reason: 'card' } : event;
      default:
        return castFrom1(event, card) ?? event;
    }
  }

  function moveFrom1(move: Tagged, [cast]: Tagged[]): Tagged {
    const { type, take, give, target, color: _color, ...rest } = move;
    if (type === 'drop') return { ...move, type: 'pick' };
    if (type === 'cast') return { ...move, target: null, picks: [] };
    if (!TRICKS.includes(type)) return move;
    const picks = type === 'usurp' ? cast.picks : type === 'swap' ? [take, give] : [take];
    return { ...rest, type: 'cast', target: target ?? cast.target, picks };
  }

  return {
    position: (old) =>
      old.tasks.some(({ type }) => type === 'drop')
        ? {
            ...old,
            tasks: old.tasks.map((task) =>
              task.type === 'drop'
                ? { ...task, type: 'pick', does: 'conjure', what: 'loose', all: false }
                : task,
            ),
          }
        : old,
    step({ move, events: old, before }) {
      const events = old.flatMap((event) => eventFrom1(event, before));
      return { move: moveFrom1(move, events), events };
    },
  };
}
