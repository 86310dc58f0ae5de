import type { CardId } from '@shared/game/cards';
import { hasPiles, isSeated, type BoardView } from './board-view';

/** A card's way across the table, between two `data-place` names. A null card is face down. */
export interface Journey {
  card: CardId | null;
  from: string;
  to: string;
}

function placesIn(view: BoardView): Map<CardId, string> {
  const places = new Map<CardId, string>();
  const put = (cards: readonly CardId[], place: string): void =>
    cards.forEach((card) => places.set(card, place));
  view.seats.forEach(({ pool, collection, wards }, seat) => {
    put(pool, `pool-${seat}`);
    put(wards, `seat-${seat}`);
    for (const { card, color } of collection) places.set(card, `${color}-${seat}`);
  });
  put(
    view.zone.map(({ card }) => card),
    'zone',
  );
  if (hasPiles(view)) {
    put(view.played, 'played');
    put(view.discardPile, 'discard');
    view.shown.forEach((cards, seat) => put(cards, `hand-${seat}`));
  }
  if (!isSeated(view)) return places;
  put(view.hand, `hand-${view.seat}`);
  const task = view.tasks.at(-1);
  if (task && 'owner' in task) put(view.peeking, `hand-${task.owner}`);
  return places;
}

/** What moved, found by comparing two views. */
export function journeysBetween(before: BoardView, after: BoardView): Journey[] {
  const was = placesIn(before);
  const mover = (hasPiles(before) ? before.waitingOn : null) ?? before.active;
  const isNewViewer = isSeated(after) && !(isSeated(before) && before.seat === after.seat);
  const journeys: Journey[] = [];
  for (const [card, to] of placesIn(after)) {
    const isHeld = to.startsWith('hand-');
    // A hand that is shown has not moved.
    if (!was.has(card) && isSeated(after) && after.peeking.includes(card)) continue;
    const from = was.get(card) ?? (isHeld ? 'draw' : hasPiles(after) ? `hand-${mover}` : `seat-${mover}`);
    // A played card is held up by its scene, and does not fly.
    if (from !== to && to !== 'played' && !(isHeld && isNewViewer)) journeys.push({ card, from, to });
  }
  if (!hasPiles(before) || !hasPiles(after)) return journeys;
  const unseenGains = after.handSizes.map((size, seat) => {
    const to = `hand-${seat}`;
    const seen =
      journeys.filter((journey) => journey.to === to).length -
      journeys.filter((journey) => journey.from === to).length;
    return size - before.handSizes[seat] - seen;
  });
  unseenGains.forEach((gain, seat) => {
    for (; gain > 0; gain--) journeys.push({ card: null, from: 'draw', to: `hand-${seat}` });
  });
  // If nothing was drawn, cards out of nowhere come from the hand that has lost most.
  const least = Math.min(...unseenGains);
  if (least >= 0 || after.drawPileSize !== before.drawPileSize) return journeys;
  const giver = `hand-${unseenGains.indexOf(least)}`;
  return journeys.map((journey) => (journey.from === 'draw' ? { ...journey, from: giver } : journey));
}
