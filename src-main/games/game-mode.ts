import type { z } from 'zod';
import type { GameHeader, GameRecord, Mode } from '@shared/play/game-record';
import type { Change } from '@shared/data/changes';
import type { Phrase } from '@shared/text/phrase';
import type { Table } from '../engine/table/table';

/** What the log, the library and game files need to know of a mode. */
export interface GameMode<Position, Move> {
  name: Mode;
  positionSchema: z.ZodType<Position>;
  recordSchema: z.ZodType<GameRecord<Position, Move>>;
  /** How a step's changes are written, if the usual way would be long. */
  changesBetween?(before: Position, after: Position): Change[];
  /** The position without the long lists that those changes left alone, so that checking its shape is quick. */
  changedPart?(position: Position, changes: readonly Change[]): Position;
  /** What lies face up, for reading only. */
  tableAt(header: GameHeader, position: Position): Table;
  /** What makes a well-formed position impossible, such as a card in two places. It applies no rule. */
  positionProblem(header: GameHeader, position: Position): Phrase | null;
}
