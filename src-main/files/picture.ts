import { createHash } from 'node:crypto';
import { imageSize } from 'image-size';
import { MEGABYTE, PICTURE_LIMITS } from '@shared/pictures';
import { Refused } from '@shared/refusal';

export interface Picture {
  id: string;
  /** Its media type. */
  type: string;
  bytes: Buffer;
}

const FORMATS: { type: string; start: RegExp; isWhole: (bytes: Buffer) => boolean }[] = [
  { type: 'image/png', start: /^\x89PNG\r\n/, isWhole: (bytes) => bytes.includes('IEND') },
  {
    type: 'image/jpeg',
    start: /^\xff\xd8\xff/,
    // A thumbnail has an end of its own, so the end must follow the last scan.
    isWhole: (bytes) =>
      bytes.lastIndexOf('ffd9', undefined, 'hex') > bytes.lastIndexOf('ffda', undefined, 'hex'),
  },
  {
    type: 'image/webp',
    start: /^RIFF.{4}WEBP/s,
    isWhole: (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length,
  },
];
const ENOUGH = 'Some 700 × 400 pixels are enough for print.';

function sizeOf(bytes: Buffer): { width: number; height: number } {
  try {
    return imageSize(bytes);
  } catch {
    return { width: 0, height: 0 };
  }
}

/** Goes by the content alone. Throws Refused, with a sentence that begins with `what`. */
export function checkedPicture(given: Uint8Array, what: string): Picture {
  const bytes = Buffer.from(given);
  const format = FORMATS.find(({ start }) => start.test(bytes.toString('latin1', 0, 12)));
  if (!format) throw new Refused(`${what} is not a PNG, JPEG or WebP picture.`);
  if (bytes.length > PICTURE_LIMITS.bytes)
    throw new Refused(
      `${what} is over ${PICTURE_LIMITS.bytes / MEGABYTE} MB, the most for a picture. ${ENOUGH}`,
    );
  const { width, height } = sizeOf(bytes);
  if (!width || !height || !format.isWhole(bytes)) throw new Refused(`${what} is damaged or cut short.`);
  if (Math.max(width, height) > PICTURE_LIMITS.side)
    throw new Refused(
      `${what} is ${width} × ${height} pixels, and the most is ${PICTURE_LIMITS.side} a side. ${ENOUGH}`,
    );
  return { id: createHash('sha256').update(bytes).digest('hex'), type: format.type, bytes };
}

export function checkDeckPictures(totalBytes: number): void {
  if (totalBytes > PICTURE_LIMITS.deckBytes)
    throw new Refused(
      `A deck’s pictures may take ${PICTURE_LIMITS.deckBytes / MEGABYTE} MB in all. Use smaller files. ${ENOUGH}`,
    );
}
