import { isFinished, type Daily } from '@shared/challenges/daily';
import { CHARACTERS, seated, type CharacterId } from '@shared/play/characters';
import type { Day } from '@shared/data/days';
import type { Player } from '@shared/play/players';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { pick, seededRandom } from '../engine/random';
import type { Store } from '../store/store';
import { attemptsAt, startChallenge } from './attempts';

// No Archmage: it thinks against the clock, so it would play differently on each computer.
const STRONGER: CharacterId[] = ['thorne', 'vesper', 'orrin'];
const GENTLER: CharacterId[] = ['pip', 'tansy', 'wren'];

/** The date alone decides it. */
export function dealOf(day: Day): { seed: number; rivals: Player[] } {
  const seed = Number(day.replaceAll('-', ''));
  const random = seededRandom(~seed);
  const first = pick(random, STRONGER);
  const second = pick(random, [...STRONGER.filter((id) => id !== first), ...GENTLER]);
  return {
    seed,
    rivals: [first, second].flatMap((id) => CHARACTERS.filter((its) => its.id === id).map(seated)),
  };
}

export function daily(store: Store, today: Day): Daily {
  const attempts: Daily['attempts'] = {};
  // A day can have two after a merge of players. The first to be finished stands.
  for (const { name, ...attempt } of attemptsAt(store, 'daily'))
    if (!isFinished(attempts[name])) attempts[name] = attempt;
  return { today, rivals: dealOf(today).rivals, attempts };
}

/** Returns the id of today's game, which is dealt only once. */
export function startDaily(store: Store, today: Day): string {
  const attempt = daily(store, today).attempts[today];
  if (attempt?.gameId) return attempt.gameId;
  if (attempt) throw new Refused(msg('challenges.daily.alreadyPlayed'));
  const { seed, rivals } = dealOf(today);
  return startChallenge(store, 'daily', today, rivals, seed);
}
