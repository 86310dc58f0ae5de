import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { english } from '@shared/text/english';
import { matchingGames } from '../../store/library';
import { openStore } from '../../store/store';
import { admitGame } from '../admit-game';
import { checkedGames } from '../check-file';
import { exportGames, gameFileOf } from '../export';
import { importFile } from '../import';

export const BUILT = resolve(import.meta.dirname, '../../../out/main');

export const fixturePath = (name) => resolve(import.meta.dirname, '../fixtures', name);
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

export const newStore = () => openStore(':memory:');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'arcānum library '));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(contents, name = 'game.json') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

/** In place of Chromium, which the Electron tests use. */
export const asItIs = async (bytes) => bytes;

export const transferOn = (store, more = {}) => ({
  store,
  redraw: asItIs,
  signal: new AbortController().signal,
  report: () => undefined,
  ...more,
});

/** Through a real file and the built worker. */
export const importContents = (store, contents, more = {}) =>
  importFile(transferOn(store, more), scratchFile(contents), BUILT);

export async function checkText(text) {
  const games = [];
  for await (const game of checkedGames([text])) games.push(game);
  return games;
}

/** Checked and stored as an import would, without the wait for a worker. Says what became of each game. */
export async function admitText(store, text) {
  return (await checkText(text)).map(({ file, progress }) => admitGame(store, file, progress));
}

export const gameText = (store, id) => JSON.stringify(gameFileOf(store, id));

export async function exportedText(store) {
  const path = join(scratchFolder(), 'all.jsonl');
  await exportGames(transferOn(store), matchingGames(store.db, {}), path);
  return readFileSync(path, 'utf8');
}

/** Every row of every table. */
export function everythingIn({ db }) {
  const tables = db.prepare(`SELECT name FROM sqlite_schema WHERE type = 'table'`).pluck().all();
  return JSON.stringify(tables.map((table) => db.prepare(`SELECT * FROM ${table}`).all()));
}

/** Lines of a story, or turning points, in English. Throws if one of them cannot be worded. */
export function inEnglish(lines) {
  const told = lines.map(({ text }) => english.say(text));
  expect(told.join('\n')).not.toMatch(/undefined|NaN|\[object/);
  return told;
}

/** Every line, as an onlooker and as each seat is told it, and with every secret. */
export function expectTellable(journal) {
  for (const viewer of [null, ...journal.names.keys(), 'all'])
    inEnglish(journal.story(0, journal.timeline.length, viewer));
}
