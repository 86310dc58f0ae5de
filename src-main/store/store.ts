import { openDatabase, type Db } from './database';
import { Documents } from './documents';
import { GameLog } from './game-log';
import { Pictures } from './pictures';
import { Players } from './players';

export interface Store {
  db: Db;
  games: GameLog;
  players: Players;
  documents: Documents;
  pictures: Pictures;
}

export function openStore(file: string): Store {
  const db = openDatabase(file);
  return {
    db,
    games: new GameLog(db),
    players: new Players(db),
    documents: new Documents(db),
    pictures: new Pictures(db),
  };
}
