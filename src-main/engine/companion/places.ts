import { breach, Breached, refuse } from '@shared/play/breach';
import { colorsOf, kindOf, type Card, type CardId } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import type { Place } from '@shared/play/companion/position';
import type { TablePosition } from '@shared/play/table';
import { takeCollected } from '../table/sets';
import { remove } from '../table/table';
import { checkCollectable, dropIntoZone } from '../table/zone';
import { requirePlaying, type Game } from './game';

export function placeOf(table: TablePosition, card: CardId): Place {
  for (const [seat, { pool, wards, collection }] of table.seats.entries()) {
    if (pool.includes(card)) return { at: 'pool', seat };
    if (wards.includes(card)) return { at: 'wards', seat };
    const held = collection.find((collected) => collected.card === card);
    if (held) return { at: 'collection', seat, color: held.color };
  }
  if (table.zone.some((conjured) => conjured.card === card)) return { at: 'zone' };
  throw new Breached(breach(null, 'notOnTable'));
}

/** Every card that lies face up, and where. */
export function placesOf({ seats, zone }: TablePosition): Map<CardId, Place> {
  const places = new Map<CardId, Place>();
  for (const [seat, { pool, wards, collection }] of seats.entries()) {
    for (const card of pool) places.set(card, { at: 'pool', seat });
    for (const card of wards) places.set(card, { at: 'wards', seat });
    for (const { card, color } of collection) places.set(card, { at: 'collection', seat, color });
  }
  for (const { card } of zone) places.set(card, { at: 'zone' });
  return places;
}

/** The cards that lie there. For a collection that is every card in it, whichever color the place names. */
export function cardsAt({ seats, zone }: TablePosition, place: Place): readonly CardId[] {
  if (place.at === 'zone') return zone.map(({ card }) => card);
  const seat = seats[place.seat];
  return place.at === 'collection' ? seat.collection.map(({ card }) => card) : seat[place.at];
}

/** Takes a card off the table, and says where it lay. */
export function lift(game: Game, card: CardId): Place {
  const place = placeOf(game, card);
  if (place.at === 'zone') game.zone = game.zone.filter((conjured) => conjured.card !== card);
  else if (place.at === 'collection') takeCollected(game, place.seat, card);
  else remove(game.seats[place.seat][place.at], card);
  return place;
}

/** Only a wild takes the color that is asked for, if it can stand for it. */
export function colorFor(card: Card, asked: Color): Color {
  const colors = colorsOf(card);
  return colors.includes(asked) ? asked : colors[0];
}

/** Lays a card down, and says where it now lies. */
export function lay(game: Game, card: CardId, place: Place): Place {
  const face = game.cards[card];
  if (place.at === 'zone') {
    refuse(checkCollectable(face));
    dropIntoZone(game, card);
    return place;
  }
  requirePlaying(game, place.seat);
  if (place.at === 'collection') {
    refuse(checkCollectable(face));
    const color = colorFor(face, place.color);
    game.seats[place.seat].collection.push({ card, color });
    return { ...place, color };
  }
  if (place.at === 'wards' && kindOf(face) !== 'defense')
    throw new Breached(breach(null, 'notADefense', { card: face.name }));
  game.seats[place.seat][place.at].push(card);
  return place;
}
