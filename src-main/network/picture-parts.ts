// Pictures go over the encrypted socket. Fetched by HTTP, they would show a listener which cards a phone holds.
import { z } from 'zod';
import type { Deck } from '@shared/game/cards';
import type { PicturePart } from '@shared/ipc/phone-messages';
import { picturesOf } from '@shared/game/pictures';
import type { Store } from '../store/store';

/** Small enough that a move does not wait long behind one. */
const PART_BYTES = 128 * 1024;
const wantedSchema = z.strictObject({ id: z.string(), index: z.int().min(0) });

/** One part of a picture, or null if the picture is not in that deck. */
export function picturePart({ pictures }: Store, deck: Deck | null, input: unknown): PicturePart | null {
  const wanted = wantedSchema.safeParse(input).data;
  const picture = wanted && deck && picturesOf(deck).includes(wanted.id) && pictures.toShow(wanted.id);
  if (!picture) return null;
  const start = wanted.index * PART_BYTES;
  const end = start + PART_BYTES;
  const base64 = picture.bytes.subarray(start, end).toString('base64');
  return { type: picture.type, base64, isLast: end >= picture.bytes.length };
}
