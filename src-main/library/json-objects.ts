// Streaming JSON parsers build values token by token. Finding where each object ends and leaving the rest to
// JSON.parse is several times faster, and lets the limits be applied before anything is built.
import { LIBRARY_LIMITS, MEGABYTE } from '@shared/library/limits';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { JsonCosts } from './json-costs';

export interface JsonObject {
  text: string;
  /** The line of the file on which it starts. */
  line: number;
}

const BLANK = ' \t\r\n\ufeff';

const [QUOTE, BACKSLASH, NEWLINE, SPACE, COMMA, COLON, OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] =
  Buffer.from('"\\\n ,:{}[]');
/** No key of the format is longer, so this much of a string is enough to keep. */
const LONGEST_KEY = 100;

/** Cuts text into its outermost objects: one, one a line, indented over many lines, or in one list. */
class Splitter {
  private inString = false;
  private escaped = false;
  private inList = false;
  private found = false;
  private line = 1;
  private current: JsonObject = { text: '', line: 1 };
  private costs = new JsonCosts();
  /** The last piece of text, which is a key if a colon follows. */
  private lastString = '';
  /** Characters since the last object ended. */
  private size = 0;

  *take(piece: string): Generator<JsonObject> {
    let start = 0;
    for (let at = 0; at < piece.length;) {
      if (this.costs.level === 0) {
        start = at;
        this.takeBetweenObjects(piece[at++]);
        continue;
      }
      at = this.inString ? this.takeString(piece, at) : this.takeStructure(piece, at);
      if (this.costs.level > 0) continue;
      this.refuseExcess();
      // The whole piece is added below, and only what follows this object should count.
      this.size = -at;
      yield { text: this.current.text + piece.slice(start, at), line: this.current.line };
    }
    this.refuseExcess();
    if (this.costs.level > 0) this.current.text += piece.slice(start);
    if ((this.size += piece.length) > LIBRARY_LIMITS.gameText)
      throw new Refused(msg('gameFile.tooLarge.text', { most: LIBRARY_LIMITS.gameText / MEGABYTE }));
  }

  end(): void {
    if (this.costs.level > 0 || this.inList)
      throw new Refused(msg('gameFile.cutShort.object', { line: this.current.line }));
    if (!this.found) throw new Refused(msg('gameFile.empty'));
  }

  private refuseExcess(): void {
    const { excess } = this.costs;
    if (!excess) return;
    const most = excess === 'log' ? LIBRARY_LIMITS.log / MEGABYTE : LIBRARY_LIMITS[excess];
    throw new Refused(msg(`gameFile.excess.${excess}`, { line: this.current.line, most }));
  }

  /** Reads to the end of a piece of text, and returns where it stopped. */
  private takeString(piece: string, from: number): number {
    let at = from;
    for (; at < piece.length && this.inString; at++) {
      const char = piece.charCodeAt(at);
      if (char === NEWLINE) throw new Refused(msg('gameFile.cutShort.text', { line: this.line }));
      this.inString = this.escaped || char !== QUOTE;
      this.escaped = !this.escaped && char === BACKSLASH;
    }
    if (this.lastString.length <= LONGEST_KEY) this.lastString += piece.slice(from, at);
    this.costs.text(at - from);
    return at;
  }

  /** Reads to the next piece of text or to the end of the object, and returns where it stopped. */
  private takeStructure(piece: string, from: number): number {
    const { costs } = this;
    let at = from;
    while (at < piece.length && costs.level > 0 && !this.inString) {
      const char = piece.charCodeAt(at++);
      if (char > SPACE) costs.text(1);
      if (char === QUOTE) {
        this.inString = true;
        this.lastString = '';
      } else if (char === COMMA) costs.comma();
      else if (char === COLON) costs.key(this.lastString.length > LONGEST_KEY ? '' : this.lastString);
      else if (char === CLOSE_OBJECT || char === CLOSE_LIST) costs.close();
      else if (char === OPEN_OBJECT || char === OPEN_LIST) costs.open();
      else if (char === NEWLINE) this.line++;
      if (costs.level > LIBRARY_LIMITS.nesting)
        throw new Refused(
          msg('gameFile.tooLarge.nesting', { line: this.line, most: LIBRARY_LIMITS.nesting }),
        );
    }
    return at;
  }

  private takeBetweenObjects(char: string): void {
    if (char === '\n') this.line++;
    if (char === '{') {
      this.costs = new JsonCosts();
      this.costs.open();
      this.found = true;
      this.current = { text: '', line: this.line };
    } else if (char === (this.inList ? ']' : '[')) {
      this.inList = !this.inList;
    } else if (!BLANK.includes(char) && !(this.inList && char === ',')) {
      throw new Refused(
        this.found ? msg('gameFile.strayText', { line: this.line }) : msg('gameFile.noObject'),
      );
    }
  }
}

export async function* jsonObjects(
  pieces: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<JsonObject> {
  const splitter = new Splitter();
  for await (const piece of pieces) yield* splitter.take(piece);
  splitter.end();
}

/** JSON.parse gives either a position, or the ten characters on each side of the fault. */
function faultIn(text: string, message: string): number {
  const position = /at position (\d+)/.exec(message)?.[1];
  if (position) return Number(position);
  const around = /, \.\.\."(.*)"(\.\.\.)? is not valid JSON$/s.exec(message)?.[1];
  return around ? text.indexOf(around) + 10 : 0;
}

export function parseObject({ text, line }: JsonObject): Record<string, unknown> {
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch (error) {
    const linesBefore = text.slice(0, faultIn(text, String(error))).split('\n').length - 1;
    throw new Refused(msg('gameFile.notJson', { line: line + linesBefore }));
  }
}
