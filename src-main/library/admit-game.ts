import { randomUUID } from 'node:crypto';
import type { GameRecord } from '@shared/play/game-record';
import type { Arrivals } from '@shared/library/transfer';
import { changesBetween } from '@shared/data/changes';
import type { Progress } from '../store/game-log';
import { isChallengeNotEndedAs, markAssisted } from '../store/help';
import { copiesOf, markAsCopy, restoreGame, setNote } from '../store/library';
import type { Store } from '../store/store';
import { upgradeGame } from '../upgrade';
import type { GameFile } from './game-file';

/** Both began alike, and the longer only goes on from the shorter. Names may have changed since. */
function isSameCourse(a: GameRecord, b: GameRecord): boolean {
  const shared = Math.min(a.log.length, b.log.length);
  const course = ({ id: _id, players, log, ...rest }: GameRecord): object => ({
    ...rest,
    players: players.map(({ name: _name, ...player }) => player),
    log: log.slice(0, shared),
  });
  return changesBetween(course(a), course(b)).length === 0;
}

/** Null if it cannot be read, so that a sound copy can be imported beside a damaged one. */
function storedCourse(store: Store, id: string, game: GameRecord): GameRecord | null {
  try {
    const stored = upgradeGame(store.games.read(id, 'evenDeleted')) as GameRecord;
    return isSameCourse(stored, game) ? stored : null;
  } catch {
    return null;
  }
}

/** Stores a checked game so that no move is lost and none is there twice. */
export function admitGame(
  store: Store,
  { game, note, copyOf, assisted = [] }: GameFile,
  progress: Progress,
): keyof Arrivals {
  const { db } = store;
  return db.transaction((): keyof Arrivals => {
    const original = copyOf ?? game.id;
    const sameId = copiesOf(db, game.id).filter(({ id }) => id === game.id);
    const others = copiesOf(db, original).filter(({ id }) => id !== game.id);
    // Moves imported into one of this library's challenges count as help: their player may have seen its cards.
    const isSecondTry = isChallengeNotEndedAs(db, original, progress.result);
    const mark = (id: string, hasNewMoves: boolean): void => {
      for (const seat of isSecondTry && hasNewMoves ? [0, ...assisted] : assisted) markAssisted(db, id, seat);
    };

    for (const copy of [...sameId, ...others]) {
      const upgraded = upgradeGame(game) as GameRecord;
      const stored = storedCourse(store, copy.id, upgraded);
      if (!stored) continue;
      const known = stored.log.length;
      mark(copy.id, game.log.length > known);
      if (copy.deleted) restoreGame(db, copy.id);
      if (note !== copy.note && note.startsWith(copy.note)) setNote(db, copy.id, note);
      if (game.log.length > known) {
        // The two may be of different formats.
        store.games.rewrite(stored);
        store.games.extend(copy.id, known, upgraded.log.slice(known), progress);
      }
      return copy.deleted ? 'restored' : game.log.length > known ? 'updated' : 'alreadyHere';
    }

    const isTaken = sameId.length > 0;
    const id = isTaken ? randomUUID() : game.id;
    // Marked before for the challenge's row, which takes no mark once its game has ended, and after for the new seats.
    mark(id, true);
    store.games.add({ ...game, id, players: store.players.admit(game.players) }, progress);
    mark(id, true);
    setNote(db, id, note);
    markAsCopy(db, id, isTaken ? original : copyOf);
    return isTaken ? 'keptBoth' : 'added';
  })();
}
