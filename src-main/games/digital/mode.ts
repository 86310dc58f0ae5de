import { moveSchema, type Move } from '@shared/play/digital/moves';
import { digitalPositionSchema, type DigitalPosition } from '@shared/play/digital/position';
import { gameRecordSchema, type GameHeader, type GameRecord } from '@shared/play/game-record';
import { msg, type Phrase } from '@shared/text/phrase';
import { cardsInPlay, materialsOf } from '../../engine/digital/game';
import type { Materials } from '../../engine/table/table';
import type { GameMode } from '../game-mode';
import type { Journal } from '../journal';

export type DigitalRecord = GameRecord<DigitalPosition, Move>;
export type DigitalJournal = Journal<DigitalPosition, Move>;

const materialsByHeader = new WeakMap<GameHeader, Materials>();

export function materialsFor(header: GameHeader): Materials {
  if (!header.deck) throw new Error('a digital game needs a deck');
  const materials = materialsByHeader.get(header) ?? materialsOf(header.deck, header.rules);
  materialsByHeader.set(header, materials);
  return materials;
}

function positionProblem(header: GameHeader, position: DigitalPosition): Phrase | null {
  const { cards } = materialsFor(header);
  const players = header.players.length;
  if (
    [position.seats, position.hands, position.seen ?? position.hands].some(({ length }) => length !== players)
  )
    return msg('session.impossible.players', { players });
  const { dealer, active, result, tasks, buriedBy, zone } = position;
  const named = [
    dealer,
    active,
    ...(result?.winners ?? []),
    ...buriedBy,
    ...zone.map(({ by }) => by),
    ...tasks.flatMap((task) => [
      task.seat,
      'to' in task ? task.to : null,
      'owner' in task ? task.owner : null,
      'target' in task ? task.target : null,
    ]),
  ];
  if (named.some((seat) => (seat ?? 0) >= players)) return msg('session.impossible.seat');
  const placed = cardsInPlay(position);
  const mentioned = [
    ...placed,
    ...position.manaOnly,
    ...position.shown,
    ...(position.seen ?? []).flat(),
    ...tasks.map((task) => ('card' in task ? task.card : null)),
  ];
  if (mentioned.some((card) => card !== null && card >= cards.length)) return msg('session.impossible.card');
  return placed.length === cards.length && new Set(placed).size === cards.length
    ? null
    : msg('session.impossible.misplaced');
}

export const digitalMode: GameMode<DigitalPosition, Move> = {
  name: 'digital',
  positionSchema: digitalPositionSchema,
  recordSchema: gameRecordSchema({ position: digitalPositionSchema, move: moveSchema }),
  tableAt: (header, position) => ({ ...position, ...materialsFor(header) }),
  positionProblem,
};
