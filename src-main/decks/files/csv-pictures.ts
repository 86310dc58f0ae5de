// A CSV file carries its pictures below its cards, in comment rows that a spreadsheet keeps as they are.
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { checkDeckPictures, checkedPicture, type Picture } from '../../files/picture';
import type { NamedPictures } from './pictures';

/** A cell in Excel holds 32,767 characters. */
const CHARACTERS_PER_CELL = 32_000;
const CELL = /# Picture ([0-9a-f]{64}) part (\d{1,4}) of (\d{1,4}): ([\w+/=]*)/g;

export function pictureCells({ id, bytes }: Picture): string[] {
  const text = bytes.toString('base64');
  const parts = Math.ceil(text.length / CHARACTERS_PER_CELL);
  return Array.from({ length: parts }, (_, at) => {
    const part = text.slice(at * CHARACTERS_PER_CELL, (at + 1) * CHARACTERS_PER_CELL);
    return `# Picture ${id} part ${at + 1} of ${parts}: ${part}`;
  });
}

/** The cells are ASCII, so they are found before the file's encoding is known, and in whatever order they were sorted. */
export function takePictureCells(given: Uint8Array): { rest: Buffer<ArrayBuffer>; pictures: NamedPictures } {
  const bytes = Buffer.from(given);
  const isBigEndian = bytes[0] === 0xfe && bytes[1] === 0xff && bytes.length % 2 === 0;
  if (isBigEndian) bytes.swap16();
  const units = bytes[0] === 0xff && bytes[1] === 0xfe && bytes.length % 2 === 0 ? 'utf16le' : 'latin1';
  const found = new Map<string, { parts: Map<number, string>; total: number }>();
  const rest = bytes
    .toString(units)
    .replace(CELL, (_cell, id: string, part: string, total: string, text: string) => {
      const picture = found.get(id) ?? { parts: new Map<number, string>(), total: Number(total) };
      found.set(id, picture);
      picture.parts.set(Number(part), text);
      return '#';
    });

  const pictures: NamedPictures = new Map();
  for (const [id, { parts, total }] of found) {
    const what = msg('deckFile.picture.inRows', { id: id.slice(0, 8) });
    const texts = Array.from({ length: total }, (_, at) => parts.get(at + 1));
    if (texts.includes(undefined))
      throw new Refused(
        msg('deckFile.picture.lacksPart', { what, part: texts.indexOf(undefined) + 1, total }),
      );
    pictures.set(id, checkedPicture(Buffer.from(texts.join(''), 'base64'), what));
  }
  checkDeckPictures([...pictures.values()].reduce((sum, picture) => sum + picture.bytes.length, 0));
  const restBytes = Buffer.from(rest, units);
  return { rest: isBigEndian ? restBytes.swap16() : restBytes, pictures };
}
