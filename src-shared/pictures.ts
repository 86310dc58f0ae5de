// A card's own picture. Cards hold only its id, the SHA-256 of its bytes, so one copy serves every deck and game.
import type { Deck } from './cards';

export const MEGABYTE = 2 ** 20;
/** `side` is in pixels: a small file can unpack to a huge picture. */
export const PICTURE_LIMITS = { bytes: 2 * MEGABYTE, side: 4096, deckBytes: 36 * MEGABYTE } as const;
export const PICTURE_ID = /^[0-9a-f]{64}$/;

const FOLDER = '/pictures/';

/** Where both the app's pages and phones find it. */
export function picturePath(id: string): string {
  return FOLDER + id;
}

export function pictureAt(path: string): string | null {
  const id = path.slice(FOLDER.length);
  return path.startsWith(FOLDER) && PICTURE_ID.test(id) ? id : null;
}

export function picturesOf({ cards }: Pick<Deck, 'cards'>): string[] {
  return [...new Set(cards.flatMap(({ picture }) => picture ?? []))];
}
