// What a game file carries beside its game: a note, who had help, and the deck's pictures.
import { picturesOf } from '@shared/game/pictures';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { bytesOfDataUrl, checkedPicture, type Picture } from '../files/picture';
import type { GameFile } from './game-file';

/** Throws Refused for one that is no whole picture, or is on no card. */
export function picturesIn({ pictures = {}, game }: GameFile): Picture[] {
  const used = game.deck ? picturesOf(game.deck) : [];
  return Object.entries(pictures).map(([id, url]) => {
    const field = `pictures.${id}`;
    if (!used.includes(id)) throw new Refused(msg('gameFile.field.unusedPicture', { field }));
    const bytes = bytesOfDataUrl(url) ?? Buffer.alloc(0);
    return { ...checkedPicture(bytes, msg('gameFile.field.picture', { field })), id };
  });
}

/** Checks what a file holds beside its game, which must have passed its own check. */
export function checkExtras(file: GameFile): void {
  // SQLite would store half of a surrogate pair as another character.
  if (/\p{Cs}/u.test(file.note)) throw new Refused(msg('gameFile.field.brokenNote'));
  if (file.assisted?.some((seat) => file.game.players[seat]?.bot !== null))
    throw new Refused(msg('gameFile.field.assisted'));
  picturesIn(file);
}
