import { randomInt } from 'node:crypto';
import { isUnaidedWin, type Rung } from '@shared/challenges/daily';
import { CHARACTERS, seated } from '@shared/play/characters';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import type { Store } from '../store/store';
import { attemptsAt, startChallenge } from './attempts';

/** Easiest first. Beating one character unaided opens the next. */
export function ladder(store: Store): Rung[] {
  const attempts = attemptsAt(store, 'ladder');
  const isBeaten = (id: string): boolean =>
    attempts.some((attempt) => attempt.name === id && isUnaidedWin(attempt));
  return CHARACTERS.map(({ id }, rung) => {
    const own = attempts.filter(({ name }) => name === id);
    return {
      id,
      isOpen: rung === 0 || own.length > 0 || isBeaten(CHARACTERS[rung - 1].id),
      isBeaten: isBeaten(id),
      hasAssistedWin: own.some(({ outcome, assisted }) => outcome === 'won' && assisted),
      tries: own.filter(({ outcome }) => outcome !== 'unfinished').length,
      unfinishedId: own.find(({ outcome }) => outcome === 'unfinished')?.gameId ?? null,
    };
  });
}

/** Returns the id of a game against that character alone: the unfinished one, if there is one. */
export function climb(store: Store, id: string): string {
  const at = CHARACTERS.findIndex((character) => character.id === id);
  if (at < 0) throw new Refused(msg('challenges.ladder.noSuchRival'));
  const { isOpen, unfinishedId } = ladder(store)[at];
  if (!isOpen) throw new Refused(msg('challenges.ladder.refused', { name: CHARACTERS[at - 1].name }));
  return unfinishedId ?? startChallenge(store, 'ladder', id, [seated(CHARACTERS[at])], randomInt(2 ** 32));
}
