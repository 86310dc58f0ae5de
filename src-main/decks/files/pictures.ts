import { isFields } from '@shared/data/changes';
import { PICTURE_ID } from '@shared/game/pictures';
import { msg, type Phrase } from '@shared/text/phrase';
import { shorten, tidyName } from '@shared/workshop/names';
import { bytesOfDataUrl, checkDeckPictures, checkedPicture, type Picture } from '../../files/picture';
import type { Row } from './row';

/** By the names that the file gives them. */
export type NamedPictures = Map<string, Picture>;

/** The size of a JSON text, less its pictures. */
export function bytesBesidesPictures(text: string): number {
  return Buffer.byteLength(text.replace(/"data:image\\?\/[^"]*"/g, ''));
}

/** What a JSON file has under `pictures`. Whatever is not a data URL, such as a file's name, is no picture. */
export function picturesIn(given: unknown, head: Row): NamedPictures {
  const pictures: NamedPictures = new Map();
  for (const [name, url] of Object.entries(isFields(given) ? given : {})) {
    const bytes = bytesOfDataUrl(url);
    if (!bytes) continue;
    const column = `pictures.${shorten(name, 64)}`;
    const picture = head.attempt(column, () => checkedPicture(bytes, msg('deckFile.picture.it')));
    if (picture) pictures.set(tidyName(name), picture);
  }
  checkDeckPictures([...pictures.values()].reduce((sum, { bytes }) => sum + bytes.length, 0));
  return pictures;
}

/** The id of a picture in the file, or of one that the app may already have. Anything else is noted in `ignored`. */
export function pictureOf(row: Row, pictures: NamedPictures, ignored: Phrase[]): string | undefined {
  const name = row.take('picture', (text) => text);
  if (name === undefined) return undefined;
  const id = pictures.get(name)?.id ?? (PICTURE_ID.test(name) ? name : undefined);
  if (!id) ignored.push(row.columnOf('picture'));
  return id;
}
