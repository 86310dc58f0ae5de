import type { z } from 'zod';
import type { StoryLine } from '@shared/digital/view';
import type { GameHeader, GameRecord, Mode, Step } from '@shared/game-record';
import type { Table } from '../engine/table/table';

/** What the log, the library and game files need to know of a mode. */
export interface GameMode<Position, Move, Event> {
  name: Mode;
  rulesVersion: number;
  positionSchema: z.ZodType<Position>;
  recordSchema: z.ZodType<GameRecord<Position, Move, Event>>;
  /** What lies face up, for reading only. */
  tableAt(header: GameHeader, position: Position): Table;
  /** What makes a well-formed position impossible, such as a card in two places. It applies no rule. */
  positionProblem(header: GameHeader, position: Position): string | null;
  /** One step as an onlooker saw it. Step 0 is the opening, and has no move. */
  tell(
    header: GameHeader,
    position: Position,
    index: number,
    step: Pick<Step<Move | null, Event>, 'move' | 'events'>,
  ): StoryLine[];
}
