import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate as letOtherWorkRun } from 'node:timers/promises';
import type { FileImport } from '@shared/library/transfer';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { fileText } from '../files/decode';
import { fitted } from '../files/picture';
import { refusalFor } from '../store/errors';
import type { Progress } from '../store/game-log';
import { copiesOf } from '../store/library';
import { Thread } from '../threads';
import { admitGame } from './admit-game';
import { fingerprintOf } from './check-file';
import type { CheckCalls, PassedGame } from './check-file.worker';
import { picturesIn } from './extras';
import { GAME_FORMAT, type GameFile } from './game-file';
import { jsonObjects, parseObject } from './json-objects';
import type { Transfer } from './transfer';

/** Checks the whole file off the main thread. */
async function checkFile(transfer: Transfer, path: string, workerFolder: string): Promise<PassedGame[]> {
  // If there is no such file, the worker says so.
  const found = await stat(path).catch(() => null);
  if (found && !found.isFile()) throw new Refused(msg('library.import.notAFile'));
  const passed: PassedGame[] = [];
  const thread = new Thread<CheckCalls, PassedGame>(workerFolder, 'check-file', {
    signal: transfer.signal,
    hear(game) {
      const share = Math.min(1, game.bytesRead / (found?.size ?? 1));
      transfer.report({ stage: 'checking', file: basename(path), games: passed.push(game), share });
    },
  });
  await thread.callOnce('check', path);
  return passed;
}

/** Reads the file a second time, so that memory holds one game however many there are. */
async function* passedGames(path: string, passed: PassedGame[]): AsyncGenerator<[GameFile, Progress]> {
  let index = 0;
  for await (const object of jsonObjects(fileText(path))) {
    const value = parseObject(object);
    if (value.format !== GAME_FORMAT) continue;
    if (passed[index]?.fingerprint !== fingerprintOf(object.text)) break;
    yield [value as unknown as GameFile, passed[index++].progress];
  }
  if (index < passed.length) throw new Refused(msg('library.import.fileChanged'));
}

/** A stored game keeps its own note when the file's says something else. */
function isNoteLeftOut({ store }: Transfer, { game, note, copyOf }: GameFile): boolean {
  const copies = [game.id, copyOf ?? game.id].flatMap((id) => copiesOf(store.db, id));
  return !copies.some((copy) => copy.note.includes(note));
}

/** One that cannot be decoded is left out: its card has the app's art, as it had where the game was played. */
async function storePictures({ store, redraw, signal }: Transfer, file: GameFile): Promise<void> {
  for (const given of picturesIn(file).filter(({ id }) => !store.pictures.has(id))) {
    const picture = await fitted(given, redraw);
    signal.throwIfAborted();
    if (picture) store.pictures.put(picture);
  }
}

/** Nothing is stored until the whole file has passed. After that each game is stored whole or not at all. */
export async function importFile(
  transfer: Transfer,
  path: string,
  workerFolder: string,
): Promise<FileImport> {
  const file = basename(path);
  const arrivals = { added: 0, updated: 0, keptBoth: 0, restored: 0, alreadyHere: 0 };
  let notesLeftOut = 0;
  try {
    transfer.report({ stage: 'checking', file, games: 0, share: 0 });
    const passed = await checkFile(transfer, path, workerFolder);
    let games = 0;
    for await (const [game, progress] of passedGames(path, passed)) {
      await storePictures(transfer, game);
      transfer.signal.throwIfAborted();
      arrivals[admitGame(transfer.store, game, progress)]++;
      if (isNoteLeftOut(transfer, game)) notesLeftOut++;
      transfer.report({ stage: 'importing', file, games: ++games, share: games / passed.length });
      await letOtherWorkRun();
    }
    return { file, ...arrivals, notesLeftOut, problem: null };
  } catch (error) {
    const problem = transfer.signal.aborted ? msg('library.import.stopped') : refusalFor(error).message;
    return { file, ...arrivals, notesLeftOut, problem };
  }
}
