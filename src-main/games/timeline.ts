import type { GameRecord, LogEntry, Step } from '@shared/play/game-record';
import { applyChanges } from '@shared/data/changes';

/** Of a long game's older positions, one in this many is kept to save memory. The others are rebuilt on demand. */
const STRIDE = 128;

/** A game's log, folded into its line of steps and the position after each. It needs no rules. */
export class Timeline<Position, Move> {
  /** Every entry so far, undos and redos included. */
  readonly log: LogEntry<Move>[] = [];
  /** Steps made and not undone. */
  length = 0;
  /** Each step's place in the log. */
  private readonly line: number[] = [];
  private readonly positions: (Position | undefined)[];
  /** The stretch of older positions that was last asked for. */
  private stretch: { first: number; positions: Position[] } | null = null;

  constructor({ opening, log }: Pick<GameRecord<Position, Move>, 'opening' | 'log'>) {
    this.positions = [opening.position];
    for (const entry of log) this.add(entry);
  }

  get revision(): number {
    return this.log.length;
  }

  get position(): Position {
    return this.positionAt(this.length);
  }

  get steps(): Step<Move>[] {
    return this.line.slice(0, this.length).map((index) => this.log[index] as Step<Move>);
  }

  /** What an undo would take back. */
  get lastStep(): Step<Move> | undefined {
    return this.length > 0 ? this.stepAt(this.length) : undefined;
  }

  /** What a redo would bring back. */
  get undoneStep(): Step<Move> | undefined {
    return this.length < this.line.length ? this.stepAt(this.length + 1) : undefined;
  }

  /** Counting from 1. */
  stepAt(step: number): Step<Move> {
    return this.log[this.line[step - 1]] as Step<Move>;
  }

  /** The revision that a step led to, which no other step of the game shares. */
  revisionOf(step: number): number {
    return this.line[step - 1] + 1;
  }

  /** After that many steps; 0 is the opening. */
  positionAt(step: number): Position {
    const kept = this.positions[step];
    if (kept !== undefined || step > this.line.length) return kept as Position;
    const first = step - (step % STRIDE);
    if (this.stretch?.first !== first) this.stretch = { first, positions: [this.positionAt(first)] };
    const { positions } = this.stretch;
    for (let next = positions.length; next <= step - first; next++)
      positions.push(applyChanges(positions[next - 1], this.stepAt(first + next).changes));
    return positions[step - first];
  }

  /** Where an entry would lead, without adding it. */
  after(entry: LogEntry<Move>): { length: number; position: Position } {
    if (entry.type === 'step')
      return { length: this.length + 1, position: applyChanges(this.position, entry.changes) };
    const length = this.length + (entry.type === 'undo' ? -1 : 1);
    if (length < 0 || length > this.line.length) throw new Error(`there is nothing to ${entry.type}`);
    return { length, position: this.positionAt(length) };
  }

  /** Returns a function that restores the timeline as it is now. */
  checkpoint(): () => void {
    const { revision, length } = this;
    const saved = { length, line: this.line.slice(), positions: this.positions.slice(), stretch: null };
    return () => {
      Object.assign(this, saved);
      this.log.length = revision;
    };
  }

  add(entry: LogEntry<Move>): void {
    const { length, position } = this.after(entry);
    if (entry.type === 'step') {
      this.line.splice(this.length, Infinity, this.log.length);
      this.positions.splice(length, Infinity, position);
      if (length > STRIDE && length % STRIDE !== 0) this.positions[length - STRIDE] = undefined;
      this.stretch = null;
    }
    this.length = length;
    this.log.push(entry);
  }
}
