import { readdirSync, readFileSync } from 'node:fs';
import type { OutgoingHttpHeaders } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Deck } from '@shared/cards';
import { contentPolicy, PAGE_TYPES } from '@shared/page-policy';
import { pictureAt, picturesOf } from '@shared/pictures';
import type { Store } from '../store/store';

export interface PageFile {
  type: string;
  plain: Buffer;
  zipped?: Buffer;
}

export type PageFiles = Pick<Map<string, PageFile>, 'get'>;

/** The built phone page, by path. A request is only ever looked up here, so none can name another file. */
export function readPageFiles(folder: string): Map<string, PageFile> {
  return new Map(
    readdirSync(folder)
      .filter((name) => extname(name) in PAGE_TYPES)
      .map((name) => {
        const plain = readFileSync(join(folder, name));
        const file = { type: PAGE_TYPES[extname(name)], plain, zipped: gzipSync(plain) };
        return [name === 'index.html' ? '/' : `/${name}`, file];
      }),
  );
}

/** Adds the pictures of one deck, and no others. Their paths are hashes, which only those at the table are told. */
export function withPictures(files: PageFiles, { pictures }: Store, deck: Deck | null): PageFiles {
  const ids = deck ? picturesOf(deck) : [];
  return {
    get(path) {
      const id = pictureAt(path);
      if (!id || !ids.includes(id)) return files.get(path);
      const picture = pictures.toShow(id);
      return picture && { type: picture.type, plain: picture.bytes };
    },
  };
}

export function headersFor(path: string, { type }: PageFile, host: string): OutgoingHttpHeaders {
  return {
    'content-type': type,
    // Some versions of Safari do not count a WebSocket as 'self'.
    'content-security-policy': contentPolicy(`connect-src ws://${host}`),
    'x-content-type-options': 'nosniff',
    'cross-origin-resource-policy': 'same-origin',
    'referrer-policy': 'no-referrer',
    // Every other file has a hash of its contents in its name.
    'cache-control': path === '/' ? 'no-cache' : 'max-age=31536000, immutable',
    vary: 'accept-encoding',
  };
}
