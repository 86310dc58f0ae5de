import { createHash } from 'node:crypto';
import { imageSize } from 'image-size';
import { MEGABYTE, PICTURE_LIMITS } from '@shared/game/pictures';
import { Refused } from '@shared/data/refusal';
import { msg, type Phrase } from '@shared/text/phrase';
import { bareJpeg, barePng, bareWebp } from './picture-tags';

export interface Picture {
  id: string;
  /** Its media type. */
  type: string;
  bytes: Buffer;
}

/** Decodes a picture and encodes it again, upright and no larger than a card needs. Null if it cannot be decoded. */
export type Redraw = (bytes: Buffer) => Promise<Buffer | null>;

const FORMATS = [
  { type: 'image/png', start: /^\x89PNG\r\n/, bare: barePng },
  { type: 'image/jpeg', start: /^\xff\xd8\xff/, bare: bareJpeg },
  { type: 'image/webp', start: /^RIFF.{4}WEBP/s, bare: bareWebp },
];
const DATA_URL = /^data:[^,]*;base64,/;

function formatOf(bytes: Buffer): (typeof FORMATS)[number] | undefined {
  return FORMATS.find(({ start }) => start.test(bytes.toString('latin1', 0, 12)));
}

function sizeOf(bytes: Buffer): { width: number; height: number; orientation?: number } {
  try {
    return imageSize(bytes);
  } catch {
    return { width: 0, height: 0 };
  }
}

export function pictureId(bytes: Buffer): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** The same pixels under the same id. Null if it is no whole picture. */
export function withoutTags(picture: Pick<Picture, 'id' | 'bytes'>): Picture | null {
  const format = formatOf(picture.bytes);
  if (!format) return null;
  const { width, orientation } = sizeOf(picture.bytes);
  const bytes = width > 0 && format.bare(picture.bytes, orientation);
  return bytes ? { id: picture.id, type: format.type, bytes } : null;
}

/** Goes by the content alone, and decodes nothing. Throws Refused, in a sentence whose subject is `what`. */
export function checkedPicture(given: Uint8Array, what: Phrase): Picture {
  const bytes = Buffer.from(given);
  const format = formatOf(bytes);
  if (!format) throw new Refused(msg('disk.picture.format', { what }));
  if (bytes.length > PICTURE_LIMITS.bytes)
    throw new Refused(msg('disk.picture.bytes', { what, most: PICTURE_LIMITS.bytes / MEGABYTE }));
  const { width, height } = sizeOf(bytes);
  if (!width || !height || !format.bare(bytes)) throw new Refused(msg('disk.picture.damaged', { what }));
  // A camera's "50 megapixels" are a little more, such as 8192 × 6144.
  if (Math.floor((width * height) / 1e6) > PICTURE_LIMITS.megapixels)
    throw new Refused(msg('disk.picture.pixels', { what, width, height, most: PICTURE_LIMITS.megapixels }));
  return { id: pictureId(bytes), type: format.type, bytes };
}

/** As it is to be stored, under the same id. Null if it cannot be decoded. */
export async function fitted(picture: Picture, redraw: Redraw): Promise<Picture | null> {
  const redrawn = await redraw(picture.bytes);
  if (!redrawn) return null;
  // One that is already as the app would make it is kept: encoding it again at every import would wear it down.
  const before = sizeOf(picture.bytes);
  const after = sizeOf(redrawn);
  const isFit =
    picture.type !== 'image/webp' &&
    before.width === after.width &&
    before.height === after.height &&
    before.orientation === undefined &&
    picture.bytes.length <= redrawn.length * 1.25 &&
    withoutTags(picture)?.bytes.equals(picture.bytes);
  return isFit ? picture : withoutTags({ id: picture.id, bytes: redrawn });
}

export function checkDeckPictures(totalBytes: number): void {
  if (totalBytes > PICTURE_LIMITS.deckBytes)
    throw new Refused(msg('disk.picture.inAll', { most: PICTURE_LIMITS.deckBytes / MEGABYTE }));
}

export function asDataUrl({ type, bytes }: Picture): string {
  return `data:${type};base64,${bytes.toString('base64')}`;
}

/** Null for anything that is not a data URL, such as a file's name. */
export function bytesOfDataUrl(url: unknown): Buffer | null {
  return typeof url === 'string' && DATA_URL.test(url)
    ? Buffer.from(url.replace(DATA_URL, ''), 'base64')
    : null;
}
