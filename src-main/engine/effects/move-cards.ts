import { colorsOf, type Card, type CardId } from '@shared/game/cards';
import { COLORS, type Color } from '@shared/game/colors';
import type { CardMove, CardVerb, Reach } from '@shared/game/effects/parts';
import type { TaskOf } from '@shared/play/digital/position';
import type { Seat } from '@shared/play/table';
import { countOf, isComplete, takeCollected } from '../table/sets';
import { remove, type Table } from '../table/table';
import { collect, dropIntoZone } from '../table/zone';
import type { ModeHooks } from './hooks';
import { cardsMovedWith, heldAs, withinReach } from './reach';

/** Which cards move where: a `pick` task's own fields. `seat` chooses the cards. */
export interface Moving<What = Reach> {
  does: CardVerb;
  what: What;
  seat: Seat;
  owner?: Seat;
  to?: Seat;
  willingly?: true;
}

/** What a part, cast by `you`, asks about `seat`. A field is left out where a task leaves it out. */
export function movingOf(part: CardMove, you: Seat, seat: Seat): Moving<Reach | 'hand'> {
  const isGift = part.does === 'give';
  const does = part.does === 'give' ? 'take' : part.does;
  const owner = isGift ? you : seat;
  const chooser = part.which === 'yourChoice' || (part.which === 'all' && does === 'take') ? you : seat;
  const moving: Moving<Reach | 'hand'> = { does, what: part.what, seat: chooser };
  if (owner !== chooser) moving.owner = owner;
  if (does === 'take') moving.to = isGift ? seat : you;
  if (isGift || part.who === 'you') moving.willingly = true;
  return moving;
}

export function isFaceUp(moving: Moving<Reach | 'hand'>): moving is Moving {
  return moving.what !== 'hand';
}

export function choicesFor(table: Table, { seat, owner = seat, what, willingly }: Moving): readonly CardId[] {
  return withinReach(table, owner, what, !willingly);
}

/** A wild joins the unfinished color that lacks least. Its owner can move it for free (R10). */
export function colorForWild(table: Table, seat: Seat, among: readonly Color[] = COLORS): Color {
  const { collection } = table.seats[seat];
  const lack = (color: Color): number => table.setSizes[color] - countOf(collection, color);
  const open = collection
    .map(({ color }) => color)
    .filter((color) => among.includes(color) && !isComplete(table, collection, color));
  return open.sort((a, b) => lack(a) - lack(b)).at(0) ?? (among.includes('white') ? 'white' : among[0]);
}

export function colorToJoin(table: Table, seat: Seat, card: Card): Color {
  return colorForWild(table, seat, colorsOf(card));
}

/** R38: a color from the discard pile is nobody's claim in the zone, and costs nothing in a collection. */
export function recover(
  table: Table,
  hooks: ModeHooks,
  { seat, into }: Pick<TaskOf<'recover'>, 'seat' | 'into'>,
  card: CardId,
): void {
  if (into === 'hand') hooks.toHand(seat, card);
  else if (into === 'zone') dropIntoZone(table, card);
  else table.seats[seat].collection.push({ card, color: colorToJoin(table, seat, table.cards[card]) });
  table.events?.push({ type: 'recovered', seat, card, into });
}

/** Moves face-up cards, and returns all that went: a chosen card of a set takes the rest with it. */
export function moveCards(
  table: Table,
  hooks: ModeHooks,
  moving: Moving,
  chosen: readonly CardId[],
): CardId[] {
  const { does, what, seat: chooser, owner: seat = chooser, to = table.active } = moving;
  const cards =
    what === 'set' ? chosen.flatMap((card) => cardsMovedWith(table, seat, what, card)) : chosen.slice();
  if (what === 'zone')
    for (const card of cards) collect(table, to, card, colorToJoin(table, to, table.cards[card]), []);
  if (what === 'zone' || cards.length === 0) return cards;
  const color =
    what === 'set' && chosen.length === 1 ? (heldAs(table, seat, chosen[0])?.color ?? null) : null;
  const { pool, wards } = table.seats[seat];
  for (const card of cards) {
    const held = remove(pool, card) || remove(wards, card) ? null : takeCollected(table, seat, card);
    if (does === 'return') hooks.toHand(seat, card);
    else if (does === 'discard') hooks.toDiscardPile(card);
    else if (does === 'conjure') dropIntoZone(table, card);
    // R9, O12: a color costs its new owner nothing, and a pool card is only mana to them.
    else if (held) table.seats[to].collection.push(held);
    else table.seats[to][what === 'ward' ? 'wards' : 'pool'].push(card);
  }
  const by = chooser === seat ? null : chooser;
  if (does === 'take')
    table.events?.push({
      type: 'took',
      seat: to,
      from: seat,
      what,
      color,
      cards,
      ...(by === null && { gift: true }),
    });
  else if (does === 'return')
    table.events?.push({ type: 'returned', seat, cards, ...(what !== 'pool' && { what }) });
  else table.events?.push({ type: 'lost', seat, by, to: does === 'conjure' ? 'zone' : 'discard', cards });
  return cards;
}
