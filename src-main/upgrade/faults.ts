import { UnfitChange } from '@shared/data/changes';
import { Refused } from '@shared/data/refusal';
import { msg, type Message, type Phrase } from '@shared/text/phrase';

function causeOf(error: unknown): Phrase {
  if (error instanceof Refused) return error.refusal.message;
  if (error instanceof UnfitChange) return msg('gameFile.cause.changeMisfit', { path: error.path });
  // A position that is nonsense can make the engine itself throw.
  return msg('gameFile.cause.misfit');
}

/** Whatever was thrown while a stored game was being read, as a refusal that says where, if that is known. */
export function faultAt(place: Message | null, error: unknown): Refused {
  const cause = causeOf(error);
  return new Refused(place ? msg('gameFile.at', { place, cause }) : cause, { cause: error });
}
