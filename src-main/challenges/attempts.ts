import type { Attempt } from '@shared/challenges/daily';
import type { Color } from '@shared/game/colors';
import { isDraw } from '@shared/library/games';
import { nameKey, type Player } from '@shared/play/players';
import type { Result } from '@shared/play/table';
import { DEFAULT_DECK, DEFAULT_PRESET } from '@shared/workshop/built-ins';
import { deal } from '../engine/digital/deal';
import { materialsOf } from '../engine/digital/game';
import { digitalMode } from '../games/digital/mode';
import { challenger, chooseChallenger } from '../games/last-setup/challenger';
import { startGame } from '../games/journal';
import { column } from '../store/queries';
import type { Store } from '../store/store';

export type ChallengeKind = 'daily' | 'ladder';

interface Row {
  name: string;
  gameId: string | null;
  result: string | null;
  rounds: number | null;
  sets: string;
  assisted: number;
}

function outcomeOf({ gameId, result }: Row): Attempt['outcome'] {
  if (!result) return gameId ? 'unfinished' : 'abandoned';
  const ending = JSON.parse(result) as Result;
  return ending.winners.includes(0) ? 'won' : isDraw(ending) ? 'drawn' : 'lost';
}

/** The challenger's, oldest first. */
export function attemptsAt(store: Store, kind: ChallengeKind): (Attempt & { name: string })[] {
  return store.db
    .prepare<[string, string | null], Row>(
      `SELECT name, id AS gameId, challenges.result, rounds, sets, assisted
       FROM challenges LEFT JOIN games ON id = game AND deleted_at IS NULL
       WHERE kind = ? AND player = ? ORDER BY challenges.rowid`,
    )
    .all(kind, challenger(store).id)
    .map((row) => ({
      name: row.name,
      gameId: row.gameId,
      outcome: outcomeOf(row),
      assisted: row.assisted === 1,
      rounds: row.rounds ?? 0,
      sets: JSON.parse(row.sets) as Color[],
    }));
}

export function kindOfChallenge({ db }: Store, gameId: string): ChallengeKind | null {
  return column<ChallengeKind>(db, 'SELECT kind FROM challenges WHERE game = ?', gameId).at(0) ?? null;
}

/** Deals the default game with the challenger in seat 0. It leaves the remembered line-up alone. */
export function startChallenge(
  store: Store,
  kind: ChallengeKind,
  name: string,
  rivals: Player[],
  seed: number,
): string {
  const { deck } = DEFAULT_DECK;
  const { rules } = DEFAULT_PRESET;
  const own = challenger(store).name;
  const players = [
    { name: own, bot: null },
    ...rivals.map((rival) =>
      nameKey(rival.name) === nameKey(own) ? { ...rival, name: `${rival.name} II` } : rival,
    ),
  ];
  const opening = deal(materialsOf(deck, rules), players.length, seed);
  return store.db.transaction(() => {
    const gameId = startGame(store, digitalMode, { players, deck, rules, seed, origin: null, opening });
    store.db
      .prepare('INSERT INTO challenges (game, kind, name, player) VALUES (?, ?, ?, ?)')
      .run(gameId, kind, name, chooseChallenger(store, own));
    return gameId;
  })();
}
