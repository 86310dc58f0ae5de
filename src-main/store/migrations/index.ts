import { gameLog } from './001-game-log';

/** The database's `user_version` counts how many have run. A released migration never changes. */
export const MIGRATIONS: readonly string[] = [gameLog];
