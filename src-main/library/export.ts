import { basename } from 'node:path';
import type { GameRecord } from '@shared/play/game-record';
import type { ExportReport } from '@shared/library/transfer';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import type { Separator } from '../files/csv-lines';
import { asDataUrl } from '../files/picture';
import { writeWhole } from '../files/write-whole';
import { assistedSeats, isChallengeNotEndedAs } from '../store/help';
import { copiesOf, summaryOf } from '../store/library';
import type { Store } from '../store/store';
import { upgradeGame } from '../upgrade';
import { contentsLine, FILE_VERSION, GAME_FORMAT, laidOut, type GameFile } from './game-file';
import { openJournal } from './modes';
import { resultRows, resultsHeading } from './results-csv';
import type { Transfer } from './transfer';

/** Its file would show every hand and the pile. */
function isChallengeInPlay({ db }: Store, id: string): boolean {
  return isChallengeNotEndedAs(db, id, null) && summaryOf(db, id).result === null;
}

/**
 * Throws Refused if the game cannot be opened: one damaged game must not spoil a file of many. Pictures that are in
 * `written` are left out, and the others are added to it.
 */
export function gameFileOf(store: Store, id: string, written = new Set<string>()): GameFile {
  const { deck } = openJournal(store, id).header;
  const [{ note, copyOf }] = copiesOf(store.db, id);
  const assisted = assistedSeats(store.db, id);
  const pictures = store.pictures.of({
    cards: deck?.cards.filter(({ picture = '' }) => !written.has(picture)) ?? [],
  });
  for (const picture of pictures) written.add(picture.id);
  const extras = {
    ...(assisted.length > 0 && { assisted }),
    ...(pictures.length > 0 && {
      pictures: Object.fromEntries(pictures.map((its) => [its.id, asDataUrl(its)])),
    }),
  };
  const game = upgradeGame(store.games.read(id)) as GameRecord;
  return { format: GAME_FORMAT, version: FILE_VERSION, note, copyOf, ...extras, game };
}

async function writeEach(
  transfer: Transfer,
  path: string,
  ids: readonly string[],
  write: (id: string) => Promise<unknown>,
): Promise<void> {
  for (const [index, id] of ids.entries()) {
    if (transfer.signal.aborted) throw new Refused(msg('library.export.stopped'));
    await write(id);
    const games = index + 1;
    transfer.report({ stage: 'exporting', file: basename(path), games, share: games / ids.length });
  }
}

export function checkExportable(store: Store, id: string): void {
  if (isChallengeInPlay(store, id)) throw new Refused(msg('library.export.challengeInPlay'));
}

export async function exportGame(store: Store, id: string, path: string): Promise<ExportReport> {
  checkExportable(store, id);
  await writeWhole(path, (file) => file.appendFile(laidOut(gameFileOf(store, id))));
  return { file: basename(path), games: 1, unreadable: 0, inPlay: 0 };
}

/** One game a line, after a line that counts them. */
export async function exportGames(
  transfer: Transfer,
  asked: readonly string[],
  path: string,
): Promise<ExportReport> {
  const ids = asked.filter((id) => !isChallengeInPlay(transfer.store, id));
  if (ids.length === 0 && asked.length > 0) checkExportable(transfer.store, asked[0]);
  const written = new Set<string>();
  let unreadable = 0;
  const lineFor = (id: string): string => {
    try {
      return `${JSON.stringify(gameFileOf(transfer.store, id, written))}\n`;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      unreadable++;
      return '';
    }
  };
  await writeWhole(path, async (file) => {
    const contents = contentsLine(ids.length);
    await file.appendFile(`${contents}\n`);
    await writeEach(transfer, path, ids, (id) => file.appendFile(lineFor(id)));
    await file.write(contentsLine(ids.length - unreadable).padEnd(contents.length), 0);
  });
  const inPlay = asked.length - ids.length;
  return { file: basename(path), games: ids.length - unreadable, unreadable, inPlay };
}

export async function exportResults(
  transfer: Transfer,
  ids: readonly string[],
  path: string,
  separator: Separator,
): Promise<ExportReport> {
  await writeWhole(path, async (file) => {
    await file.appendFile(resultsHeading(separator));
    await writeEach(transfer, path, ids, (id) =>
      file.appendFile(resultRows(summaryOf(transfer.store.db, id), separator)),
    );
  });
  return { file: basename(path), games: ids.length, unreadable: 0, inPlay: 0 };
}
