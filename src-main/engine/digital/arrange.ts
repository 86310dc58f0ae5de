import type { CardId } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import type { DigitalPosition } from '@shared/play/digital/position';
import type { Handicap } from '@shared/play/handicap';
import type { Collected } from '@shared/play/table';
import { seededRandom } from '../random';
import type { Materials } from '../table/table';
import { barePosition } from './deal';

/** Cards by name. A wild in a collection is written with its color, as "Prism:red". */
export interface Arrangement {
  seats: { hand?: string[]; pool?: string[]; collection?: string[]; wards?: string[]; handicap?: Handicap }[];
  zone?: string[];
  /** The top of the draw pile, top first. The rest of the deck lies beneath in deck order. */
  top?: string[];
  discards?: string[];
}

/** A position laid out by hand, in seat 0's turn after the draw. */
export function arrange(
  { cards }: Materials,
  { seats, zone = [], top = [], discards = [] }: Arrangement,
): DigitalPosition {
  const position = barePosition(seats.length, 0, seededRandom(1));
  const unused = [...cards.keys()];
  const take = (name: string): CardId => {
    const index = unused.findIndex((card) => cards[card].name === name);
    if (index < 0) throw new Error(`The deck has no further ${name}`);
    return unused.splice(index, 1)[0];
  };
  const collect = (written: string): Collected => {
    const [name, as] = written.split(':');
    const card = take(name);
    const { effect } = cards[card];
    return {
      card,
      color: effect.type === 'color' ? effect.color : (COLORS.find((color) => color === as) ?? 'red'),
    };
  };
  seats.forEach(({ hand = [], pool = [], collection = [], wards = [], handicap }, seat) => {
    position.hands[seat] = hand.map(take);
    position.seats[seat] = {
      pool: pool.map(take),
      collection: collection.map(collect),
      wards: wards.map(take),
      out: false,
      ...(handicap && { handicap }),
    };
  });
  position.zone = zone.map((name) => ({ card: take(name), by: null, fresh: false }));
  position.discardPile = discards.map(take);
  const upper = top.map(take);
  position.drawPile = [...upper, ...unused].reverse();
  return position;
}
