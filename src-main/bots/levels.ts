import type { Move } from '@shared/play/digital/moves';
import type { Seat } from '@shared/play/table';
import type { Game } from '../engine/digital/game';
import { legalMoves } from '../engine/digital/legal-moves';
import { Judge } from './judge/judge';
import WEIGHTS from './judge/weights.json' with { type: 'json' };
import { knowledgeOf } from './planner/knowledge';
import { Planner, type Temper } from './planner/planner';

export const JUDGE = new Judge(Float64Array.from(WEIGHTS));

/** It sees one move at a time, and would rather lay a card now than keep it for a better moment. */
export const APPRENTICE = new Planner(JUDGE, { widths: [], isWary: false, eagerness: 16 });
export const ADEPT = new Planner(JUDGE, { widths: [3, 2], isWary: true, eagerness: 2 });
/** Archmage goes on to play the best of these plans out. */
export const ARCHMAGE = new Planner(JUDGE, { widths: [8, 4, 3, 2], isWary: true, eagerness: 1 });

/** The planner is handed only what that seat may know. */
export function moveIn(game: Game, seat: Seat, planner: Planner, temper?: Temper): Move {
  return planner.choose(knowledgeOf(game, seat), legalMoves(game), temper);
}
