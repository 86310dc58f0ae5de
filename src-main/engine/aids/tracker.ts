// Where the colors, wards, reactions and cataclysms are, as far as one viewer has seen.
import { colorsOf, kindOf, type Card, type CardId } from '@shared/game/cards';
import { COLORS, type Color } from '@shared/game/colors';
import {
  TRACKED_ACTIONS,
  type SetOutlook,
  type Tracked,
  type TrackedPlace,
  type TrackerRow,
} from '@shared/play/aids';
import { colorOrWildOf } from '@shared/play/companion/faces';
import type { PublicView, SeatView } from '@shared/play/digital/view';
import type { Seat } from '@shared/play/table';
import { openTask } from '../digital/game';
import { peekedAt } from '../digital/hands';
import { isComplete, makesSet } from '../table/sets';
import { clockwiseFrom, type Table } from '../table/table';
import { mayCapture } from '../table/zone';

export interface Sighting {
  card: Card;
  place: TrackedPlace;
  /** Whose it is. Null if anyone could come by it. */
  owner: Seat | null;
}

function trackedAs(card: Card): Tracked | undefined {
  if (card.effect.type === 'nullify') return 'nullify';
  return colorOrWildOf(card) ?? TRACKED_ACTIONS.find((kind) => kind === kindOf(card));
}

function byRow<Item>(items: readonly Item[], cardOf: (item: Item) => Card): Map<Tracked, Item[]> {
  const rows = new Map<Tracked, Item[]>();
  for (const item of items) {
    const of = trackedAs(cardOf(item));
    if (of && !rows.get(of)?.push(item)) rows.set(of, [item]);
  }
  return rows;
}

function seenAt(
  table: Table,
  cards: readonly CardId[],
  place: TrackedPlace,
  owner: Seat | null = null,
): Sighting[] {
  return cards.map((card) => ({ card: table.cards[card], place, owner }));
}

export function faceUp(table: Table): Sighting[] {
  return [
    ...table.seats.flatMap(({ collection, wards, pool }, seat) => [
      ...collection.flatMap(({ card }) => seenAt(table, [card], 'collected', seat)),
      ...seenAt(table, wards, 'setUp', seat),
      ...seenAt(table, pool, 'banked', seat),
    ]),
    ...table.zone.flatMap((conjured) => {
      const isFree = table.seats.every((_, seat) => mayCapture(table, seat, conjured));
      return seenAt(table, [conjured.card], isFree ? 'inZone' : 'claimed', isFree ? null : conjured.by);
    }),
  ];
}

/** `deck` is every card of the game, or null if that is not known. With no `viewer`, a set is judged for everyone. */
export function trackerOf(
  table: Table,
  sightings: readonly Sighting[],
  deck: readonly Card[] | null,
  viewer: Seat | null,
): TrackerRow[] {
  const seen = byRow(sightings, ({ card }) => card);
  const listed = byRow(deck ?? [], (card) => card);
  const seats = viewer === null ? clockwiseFrom(table, 0) : [viewer];
  // A table may have overruled the warning that its deck has no further copy.
  const unseen = (of: Tracked): number =>
    Math.max(0, (listed.get(of)?.length ?? 0) - (seen.get(of)?.length ?? 0));
  /** Those that a seat could get without taking any or, with null, all of them. */
  function toBeHad(of: Tracked, seat: Seat | null, fits: (card: Card) => boolean = () => true): number {
    const sighted = (seen.get(of) ?? []).filter(({ card }) => fits(card));
    const copies = Math.max(sighted.length, (listed.get(of) ?? []).filter(fits).length);
    return copies - sighted.filter(({ owner }) => seat !== null && (owner ?? seat) !== seat).length;
  }

  function outlookOf(color: Color): SetOutlook | null {
    if (seats.some((seat) => isComplete(table, table.seats[seat].collection, color))) return 'complete';
    if (!deck) return null;
    const makes = (seat: Seat | null, wilds: number): boolean =>
      makesSet(table, table.setSizes[color], toBeHad(color, seat) + wilds, toBeHad(color, seat));
    if (seats.some((seat) => makes(seat, 0))) return 'open';
    const fits = (card: Card): boolean => colorsOf(card).includes(color);
    if (seats.some((seat) => makes(seat, toBeHad('wild', seat, fits)))) return 'withWilds';
    return makes(null, toBeHad('wild', null, fits)) ? 'byTaking' : 'never';
  }

  function rowOf(of: Tracked, outlook: SetOutlook | null): TrackerRow {
    const counts: TrackerRow['counts'] = unseen(of) > 0 ? { unseen: unseen(of) } : {};
    for (const { place } of seen.get(of) ?? []) counts[place] = (counts[place] ?? 0) + 1;
    return { of, counts, outlook };
  }

  const isInGame = (of: Tracked): boolean => seen.has(of) || listed.has(of);
  return [
    ...COLORS.filter((color) => !deck || isInGame(color)).map((color) => rowOf(color, outlookOf(color))),
    ...(['wild', ...TRACKED_ACTIONS] as const).filter(isInGame).map((of) => rowOf(of, null)),
  ];
}

export function trackerFor(view: PublicView | SeatView): TrackerRow[] {
  const hands = view.shown.slice();
  const inPile = new Set<CardId>();
  if ('hand' in view) {
    hands[view.seat] = view.hand;
    if (view.peeking.length > 0) hands[peekedAt(openTask(view)) ?? view.seat] = view.peeking;
    for (const card of [...view.buried, ...view.scrying]) if (card !== null) inPile.add(card);
  }
  const sightings = [
    ...faceUp(view),
    ...hands.flatMap((hand, seat) => seenAt(view, hand, 'inHands', seat)),
    ...seenAt(view, [...inPile], 'inPile'),
    ...seenAt(view, [...view.discardPile, ...view.played], 'discarded'),
    ...seenAt(view, view.struck, 'struck'),
  ];
  return trackerOf(view, sightings, view.cards, 'hand' in view ? view.seat : null);
}
