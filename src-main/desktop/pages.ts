import { existsSync, readFileSync } from 'node:fs';
import { extname, join, normalize } from 'node:path';
import { app, protocol } from 'electron';
import { contentPolicy, PAGE_TYPES } from '@shared/app/page-policy';
import { pictureAt } from '@shared/game/pictures';
import type { Picture } from '../files/picture';

const SCHEME = 'app';
const SAFETY = { 'content-security-policy': contentPolicy(), 'x-content-type-options': 'nosniff' };
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

export const PAGE_URL = DEV_SERVER ?? `${SCHEME}://arcanum/`;

/** `origin` is "null" for a custom scheme, so scheme and host are compared. */
export function isOwnUrl(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const url = new URL(address);
  const own = new URL(PAGE_URL);
  const isHotReload = DEV_SERVER !== undefined && url.protocol === 'ws:';
  return url.host === own.host && (url.protocol === own.protocol || isHotReload);
}

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

let findPicture = (_id: string): Picture | undefined => undefined;

/** Cards' pictures come from the open database. */
export function servePictures(find: typeof findPicture): void {
  findPicture = find;
}

function found(bytes: Buffer, type: string): Response {
  return new Response(new Uint8Array(bytes), { headers: { 'content-type': type, ...SAFETY } });
}

function responseTo(url: string): Response {
  const { pathname } = new URL(url);
  const id = pictureAt(pathname);
  const picture = id && findPicture(id);
  if (picture) return found(picture.bytes, picture.type);
  const file = join(__dirname, '../renderer', normalize(pathname === '/' ? '/index.html' : pathname));
  const type = PAGE_TYPES[extname(file)];
  if (!type || !isOwnUrl(url) || !existsSync(file)) return new Response(null, { status: 404 });
  return found(readFileSync(file), type);
}

export function servePages(): void {
  protocol.handle(SCHEME, ({ url }) => responseTo(url));
}
