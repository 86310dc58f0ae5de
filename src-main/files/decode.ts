import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { detect } from 'chardet';
import { ENCODINGS, type Encoding, type EncodingChoice } from '@shared/app/encodings';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { codeOf, notRead } from './errors';

/** What the user meant to open, for the messages. */
type Wanted = 'deck' | 'gameFile';

const SIGNATURES = [
  ['SQLite format 3', 'database'],
  ['%PDF-', 'pdf'],
  ['\x1f\x8b', 'compressed'],
  ['PK\x03\x04', 'office'],
  ['\xd0\xcf\x11\xe0', 'office'],
] as const;
const SAMPLES = 6;
/** The detector names the standard that a Windows encoding grew from, and spreadsheets save the Windows one. */
const SAVED_AS: Record<string, Encoding | undefined> = {
  'iso-8859-2': 'windows-1250',
  'iso-8859-7': 'windows-1253',
  'iso-8859-8': 'windows-1255',
  'iso-8859-9': 'windows-1254',
  gb18030: 'gbk',
};

/** Refuses what is plainly not text. Says which UTF-16 it is, if either, by its mark or by its zeros. */
function inspectStart(bytes: Uint8Array, wanted: Wanted): 'utf-16le' | 'utf-16be' | null {
  const start = Buffer.from(bytes.subarray(0, 200));
  const startsWith = (signature: string): boolean => start.toString('latin1').startsWith(signature);
  const known = SIGNATURES.find(([signature]) => startsWith(signature));
  if (known) throw new Refused(msg(`disk.text.${known[1]}`, { wanted }));
  const hasZerosAt = (parity: number): boolean =>
    start.filter((byte, at) => at % 2 === parity && byte === 0).length > start.length / 4;
  if (startsWith('\xff\xfe') || hasZerosAt(1)) return 'utf-16le';
  return startsWith('\xfe\xff') || hasZerosAt(0) ? 'utf-16be' : null;
}

/** Null if the bytes cannot be in that encoding. */
function strictly(encoding: string, bytes: Uint8Array): string | null {
  try {
    // Some versions of Node read Windows-1252 as Latin-1, and lose ’ and €, unless they are told it is a stream.
    const decoder = new TextDecoder(encoding, { fatal: true });
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return null;
  }
}

/** UTF-8 that was edited in an older program: what is not UTF-8 is read as Windows-1252. */
function mendedUtf8(bytes: Uint8Array): string {
  return Buffer.from(bytes)
    .toString('latin1')
    .replace(/[\x80-\xff]+/g, (written) => {
      const run = Buffer.from(written, 'latin1');
      return isUtf8(run) ? run.toString() : (strictly('windows-1252', run) ?? written);
    });
}

function readAs(encoding: string, bytes: Uint8Array): string | null {
  return encoding === 'utf-8' ? mendedUtf8(bytes) : strictly(encoding, bytes);
}

function samplesOf(text: string): string[] {
  const samples = new Set<string>();
  for (const [cell] of text.matchAll(/[^,;|"\t\r\n\ufeff]+/g)) {
    const at = cell.search(/\P{ASCII}/u);
    if (at >= 0)
      samples.add(
        cell
          .slice(Math.max(0, at - 30), at + 40)
          .replace(/\p{Cc}/gu, '\ufffd')
          .trim(),
      );
    if (samples.size === SAMPLES) break;
  }
  return [...samples];
}

export interface DecodedText {
  /** With LF line ends and no byte-order mark. */
  text: string;
  /** Empty if the file is Unicode or the user chose. Otherwise the ways to read the file, starting with the one used. */
  choices: EncodingChoice[];
}

/** A card list has too few words to be sure of its encoding, so the detector only says which reading comes first. */
function everyReading(bytes: Uint8Array): DecodedText {
  const name = detect(bytes)?.toLowerCase() ?? '';
  const detected = ENCODINGS.filter((encoding) => encoding === (SAVED_AS[name] ?? name));
  const readings = new Map<string, EncodingChoice>();
  for (const encoding of new Set([...detected, ...ENCODINGS])) {
    const text = readAs(encoding, bytes);
    if (text && !readings.has(text)) readings.set(text, { encoding, samples: samplesOf(text) });
  }
  const [text] = readings.keys();
  return { text, choices: [...readings.values()] };
}

/** A small file's text. `chosen` is used for a file that is neither UTF-16 nor sound UTF-8. */
export function decodeText(bytes: Uint8Array, wanted: Wanted, chosen?: Encoding): DecodedText {
  const utf16 = inspectStart(bytes, wanted);
  if (!utf16 && bytes.includes(0)) throw new Refused(msg('disk.text.nullBytes', { wanted }));
  const encoding = utf16 ?? (isUtf8(bytes) ? 'utf-8' : chosen);
  const { text, choices } = encoding ? { text: readAs(encoding, bytes), choices: [] } : everyReading(bytes);
  if (text === null || text.includes('\0'))
    throw new Refused(msg('disk.text.damaged', { encoding: String(encoding).toUpperCase() }));
  return { text: text.replace(/^\ufeff+/, '').replace(/\r{0,2}\n|\r/g, '\n'), choices };
}

/**
 * A game file's text in pieces, however large it is. Only programs write these, so an encoding other than UTF-8
 * or UTF-16 is refused and not guessed. `onRead` is told how many bytes have been read.
 */
export async function* fileText(path: string, onRead?: (bytes: number) => void): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let bytes = 0;
  let ended = false;
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      decoder ??= new TextDecoder(inspectStart(chunk, 'gameFile') ?? 'utf-8', { fatal: true });
      onRead?.((bytes += chunk.length));
      yield decoder.decode(chunk, { stream: true });
    }
    ended = true;
    yield decoder?.decode() ?? '';
  } catch (error) {
    if (codeOf(error) !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw notRead(error);
    throw new Refused(msg(ended ? 'disk.text.cutShort' : 'disk.text.notUtf8'));
  }
}
