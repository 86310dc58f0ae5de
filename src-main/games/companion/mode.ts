import { isCollectable } from '@shared/cards';
import { reportSchema, type Report } from '@shared/companion/entries';
import { companionEventSchema, type CompanionEvent } from '@shared/companion/events';
import { companionPositionSchema, type CompanionPosition } from '@shared/companion/position';
import { gameRecordSchema, type GameHeader } from '@shared/game-record';
import { RULES_VERSION, type Company } from '../../engine/companion/game';
import { narrate } from '../../engine/companion/narration';
import { cardsOnTable } from '../../engine/companion/places';
import type { GameMode } from '../game-mode';
import type { Journal } from '../journal';

export type CompanionJournal = Journal<CompanionPosition, Report, CompanionEvent>;

export function companyOf({ players, deck }: GameHeader): Company {
  return { names: players.map(({ name }) => name), deck };
}

function positionProblem({ players }: GameHeader, position: CompanionPosition): string | null {
  const { seats, cards, zone, debts } = position;
  if (seats.length !== players.length) return `it does not seat ${players.length} players`;
  const named = [
    position.dealer,
    position.active,
    ...(position.result?.winners ?? []),
    ...(position.contenders ?? []),
    ...position.emptyHands,
    ...zone.map(({ by }) => by),
    ...debts.flatMap(({ seat, to }) => [seat, to]),
  ];
  if (named.some((seat) => seat !== null && seat >= seats.length))
    return 'it names a seat that is not at the table';
  const placed = cardsOnTable(position);
  if (placed.some((card) => card >= cards.length)) return 'it names a card that was never entered';
  if (new Set(placed).size < placed.length) return 'a card is in two places';
  if (new Set(debts.map(({ id }) => id)).size < debts.length) return 'a payment is open twice';
  const colors = [...zone, ...seats.flatMap(({ collection }) => collection)];
  return colors.every(({ card }) => isCollectable(cards[card]))
    ? null
    : 'a card that is no color lies as one';
}

export const companionMode: GameMode<CompanionPosition, Report, CompanionEvent> = {
  name: 'companion',
  rulesVersion: RULES_VERSION,
  positionSchema: companionPositionSchema,
  recordSchema: gameRecordSchema({
    position: companionPositionSchema,
    move: reportSchema,
    event: companionEventSchema,
  }),
  tableAt: (_header, position) => position,
  positionProblem,
  tell: (header, { cards }, index, { events }) => narrate({ ...companyOf(header), cards }, index, events),
};
