import { clipboard } from 'electron';
import { shareLine } from '@shared/challenges/daily';
import { dayOf } from '@shared/data/days';
import { challengesCalls } from '@shared/ipc/challenges';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { kindOfChallenge } from '../../challenges/attempts';
import { daily, startDaily } from '../../challenges/daily';
import { climb, ladder } from '../../challenges/ladder';
import { challenger, chooseChallenger } from '../../games/last-setup/challenger';
import { listPuzzles } from '../../puzzles/collection';
import { endpoints, type Endpoints } from '../ipc';
import type { Services } from '../services';
import { say } from '../text';

export function start({ store }: Services): Endpoints {
  return endpoints(challengesCalls, {
    'challenges.player': () => challenger(store),
    'challenges.choosePlayer': ({ name }) => void chooseChallenger(store, name),
    'challenges.daily': () => daily(store, dayOf(Date.now())),
    'challenges.startDaily': () => startDaily(store, dayOf(Date.now())),
    'challenges.copyDaily': async ({ day }) => {
      const line = shareLine(daily(store, day), day);
      if (!line) throw new Refused(msg('requests.dealNotPlayed'));
      await clipboard.writeText(say(line));
    },
    'challenges.ladder': () => ladder(store),
    'challenges.climb': ({ id }) => climb(store, id),
    'challenges.kindOf': ({ gameId }) => kindOfChallenge(store, gameId),
    'challenges.puzzles': () => listPuzzles(store),
  });
}
