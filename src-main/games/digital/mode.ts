import { eventSchema, type GameEvent } from '@shared/digital/events';
import { moveSchema, type Move } from '@shared/digital/moves';
import { digitalPositionSchema, type DigitalPosition } from '@shared/digital/position';
import type { StoryLine } from '@shared/digital/view';
import { gameRecordSchema, type GameHeader, type GameRecord } from '@shared/game-record';
import type { Seat } from '@shared/table';
import { cardsInPlay, materialsOf, RULES_VERSION } from '../../engine/digital/game';
import { narrate } from '../../engine/digital/narration';
import { seenBy } from '../../engine/digital/view';
import type { Materials } from '../../engine/table/table';
import type { GameMode } from '../game-mode';
import type { Journal } from '../journal';

export type DigitalRecord = GameRecord<DigitalPosition, Move, GameEvent>;
export type DigitalJournal = Journal<DigitalPosition, Move, GameEvent>;

const materialsByHeader = new WeakMap<GameHeader, Materials>();

export function materialsFor(header: GameHeader): Materials {
  if (!header.deck) throw new Error('a digital game needs a deck');
  const materials = materialsByHeader.get(header) ?? materialsOf(header.deck, header.rules);
  materialsByHeader.set(header, materials);
  return materials;
}

/** One step as `viewer` saw it. */
export function tellStep(
  header: GameHeader,
  viewer: Seat | null,
  index: number,
  events: readonly GameEvent[],
): StoryLine[] {
  const cast = { cards: materialsFor(header).cards, names: header.players.map(({ name }) => name) };
  return narrate(
    cast,
    index,
    events.map((event) => seenBy(viewer, event)),
  );
}

function positionProblem(header: GameHeader, position: DigitalPosition): string | null {
  const { cards } = materialsFor(header);
  const players = header.players.length;
  if (position.seats.length !== players || position.hands.length !== players)
    return `it does not seat ${players} players`;
  const { dealer, active, result, tasks, buriedBy, zone } = position;
  const named = [
    dealer,
    active,
    ...(result?.winners ?? []),
    ...buriedBy,
    ...zone.map(({ by }) => by),
    ...tasks.flatMap((task) => [task.seat, 'to' in task ? task.to : null]),
  ];
  if (named.some((seat) => seat !== null && seat >= players))
    return 'it names a seat that is not at the table';
  const placed = cardsInPlay(position);
  const mentioned = [
    ...placed,
    ...position.manaOnly,
    ...position.shown,
    ...tasks.map((task) => ('card' in task ? task.card : null)),
  ];
  if (mentioned.some((card) => card !== null && card >= cards.length))
    return 'it names a card that is not in the deck';
  return placed.length === cards.length && new Set(placed).size === cards.length
    ? null
    : 'a card is missing or in two places';
}

export const digitalMode: GameMode<DigitalPosition, Move, GameEvent> = {
  name: 'digital',
  rulesVersion: RULES_VERSION,
  positionSchema: digitalPositionSchema,
  recordSchema: gameRecordSchema({ position: digitalPositionSchema, move: moveSchema, event: eventSchema }),
  tableAt: (header, position) => ({ ...position, ...materialsFor(header) }),
  positionProblem,
  tell: (header, _position, index, { events }) => tellStep(header, null, index, events),
};
