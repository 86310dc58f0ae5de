// What a game's JSON would cost to build, counted from its text. JSON.parse cannot be stopped once it has begun.
import { randomInt } from 'node:crypto';
import { LIBRARY_LIMITS, MEGABYTE } from '@shared/library/limits';

/** A file is level 1, its game 2, the game's log, deck and opening 3, and each entry of the log 4. */
const LOG_LEVEL = 3;
/** The room allowed for the deck and the opening, on top of the log's limit. */
const HEADER_SIZE = 2 * MEGABYTE;
const LETTER_A = 'a'.charCodeAt(0);

/** Is told of one game's brackets, commas and keys, in order. */
export class JsonCosts {
  level = 0;
  private values = 0;
  /** The number of values when the present entry began. */
  private beforeEntry = 0;
  private size = 0;
  /**
   * V8 makes a hidden class for each new sequence of an object's first keys, at a hundred times the cost of a value.
   * `shapes` holds a hash of each, and `runs` the open one at each level. The seed keeps a file from forging them.
   */
  private readonly shapes = new Set<number>();
  private readonly runs: number[] = [];
  private readonly seed = randomInt(2 ** 30);
  /** Keys that do not begin with a letter. One that is a number costs as much as a class, each time. */
  private oddKeys = 0;
  private isEntryTooLarge = false;

  open(): void {
    this.values++;
    this.runs[++this.level] = this.seed;
    if (this.level === LOG_LEVEL + 1) this.beforeEntry = this.values;
  }

  close(): void {
    if (this.level-- === LOG_LEVEL + 1)
      this.isEntryTooLarge ||= this.values - this.beforeEntry > LIBRARY_LIMITS.valuesInEntry;
  }

  comma(): void {
    this.values++;
  }

  /** Characters that are not layout. */
  text(length: number): void {
    if (this.level >= LOG_LEVEL) this.size += length;
  }

  key(key: string): void {
    let run = this.runs[this.level] + 1;
    for (let at = 0; at < key.length; at++)
      run = Math.imul(run ^ (run >>> 15) ^ key.charCodeAt(at), 0x2c1b3c6d);
    this.shapes.add((this.runs[this.level] = run >> 2));
    if (!(key.charCodeAt(0) >= LETTER_A)) this.oddKeys++;
  }

  /** The limit that it is over, if any. */
  get excess(): 'values' | 'valuesInEntry' | 'shapes' | 'log' | null {
    if (this.values > LIBRARY_LIMITS.values) return 'values';
    if (this.isEntryTooLarge) return 'valuesInEntry';
    if (this.shapes.size + this.oddKeys > LIBRARY_LIMITS.shapes) return 'shapes';
    return this.size > LIBRARY_LIMITS.log + HEADER_SIZE ? 'log' : null;
  }
}
