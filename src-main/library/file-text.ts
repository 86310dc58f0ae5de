import { createReadStream } from 'node:fs';
import { Refused } from '@shared/refusal';

const UNREADABLE: Record<string, string> = {
  ENOENT: 'There is no such file.',
  ENOTDIR: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read this file.',
  EPERM: 'You do not have permission to read this file.',
};

const SIGNATURES: [start: string, problem: string][] = [
  ['SQLite format 3', 'This is a database or a backup, not a game file.'],
  ['PK\x03\x04', 'This is a zip archive or an office document, not a game file.'],
  ['\x1f\x8b', 'This is a compressed file. Unpack it first.'],
];

/** Windows tools save as UTF-16 with a byte-order mark. */
function encodingOf([first, second]: Buffer): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

function decoderFor(start: Buffer): TextDecoder {
  const known = SIGNATURES.find(([signature]) => start.toString('latin1', 0, 16).startsWith(signature));
  if (known) throw new Refused(known[1]);
  return new TextDecoder(encodingOf(start), { fatal: true });
}

/** A file's text in pieces. `onRead` is told how many bytes have been read. */
export async function* fileText(path: string, onRead?: (bytes: number) => void): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let bytes = 0;
  let ended = false;
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      decoder ??= decoderFor(chunk);
      onRead?.((bytes += chunk.length));
      yield decoder.decode(chunk, { stream: true });
    }
    ended = true;
    yield decoder?.decode() ?? '';
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    if (error.code !== 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw new Refused(UNREADABLE[String(error.code)] ?? `The file cannot be read (${String(error.code)}).`);
    throw new Refused(
      ended
        ? 'The file is cut short: it ends in the middle of a character.'
        : 'This is not UTF-8 text. It is not a game file, or it was saved again in another encoding.',
    );
  }
}
