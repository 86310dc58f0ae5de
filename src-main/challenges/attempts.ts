import type { Attempt } from '@shared/challenges/daily';
import type { Color } from '@shared/colors';
import { EDITION_RULES } from '@shared/house-rules';
import { nameKey, type Player } from '@shared/players';
import type { Result } from '@shared/table';
import { EDITION_DECKS } from '@shared/workshop/built-ins';
import { deal } from '../engine/digital/deal';
import { materialsOf } from '../engine/digital/game';
import { digitalMode } from '../games/digital/mode';
import { ownName } from '../games/last-setup/digital';
import { startGame } from '../games/journal';
import type { Store } from '../store/store';

export type ChallengeKind = 'daily' | 'ladder';

interface Row {
  name: string;
  gameId: string | null;
  result: string | null;
  rounds: number | null;
  sets: string;
}

/** Oldest first. An unfinished game that has been deleted was never played. */
export function attemptsAt({ db }: Store, kind: ChallengeKind): (Attempt & { name: string })[] {
  return db
    .prepare<[string], Row>(
      `SELECT name, id AS gameId, challenges.result, rounds, sets
       FROM challenges LEFT JOIN games ON id = game AND deleted_at IS NULL
       WHERE kind = ? AND (id IS NOT NULL OR challenges.result IS NOT NULL) ORDER BY challenges.rowid`,
    )
    .all(kind)
    .map(({ name, gameId, result, rounds, sets }) => ({
      name,
      gameId,
      outcome: !result ? 'unfinished' : (JSON.parse(result) as Result).winners.includes(0) ? 'won' : 'lost',
      rounds: rounds ?? 0,
      sets: JSON.parse(sets) as Color[],
    }));
}

export function kindOfChallenge({ db }: Store, gameId: string): ChallengeKind | null {
  return (
    db.prepare<[string], ChallengeKind>('SELECT kind FROM challenges WHERE game = ?').pluck().get(gameId) ??
    null
  );
}

/** Deals a game of the second edition with the challenger in seat 0. Quick game's line-up stays as it was. */
export function startChallenge(
  store: Store,
  kind: ChallengeKind,
  name: string,
  rivals: Player[],
  seed: number,
): string {
  const [{ deck }, rules] = [EDITION_DECKS.second, EDITION_RULES.second];
  const own = ownName(store);
  const players = [
    { name: own, bot: null },
    ...rivals.map((rival) =>
      nameKey(rival.name) === nameKey(own) ? { ...rival, name: `Other ${rival.name}` } : rival,
    ),
  ];
  const opening = deal(materialsOf(deck, rules), players.length, seed);
  return store.db.transaction(() => {
    const gameId = startGame(store, digitalMode, { players, deck, rules, seed, origin: null, opening });
    store.db.prepare('INSERT INTO challenges (game, kind, name) VALUES (?, ?, ?)').run(gameId, kind, name);
    return gameId;
  })();
}
