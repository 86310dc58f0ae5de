import { picturesOf } from '@shared/game/pictures';
import { cardName } from '@shared/text/names';
import { msg } from '@shared/text/phrase';
import { attempt } from '../../app/ipc';
import { showRefusal } from '../../app/toasts.svelte';
import { toSend } from '../files';
import type { OpenDeck } from '../open-deck.svelte';

/** For the selected card. With no file, it asks for one. */
export async function choosePicture(open: OpenDeck, dropped?: File): Promise<void> {
  const { card } = open;
  if (!card) return;
  const besides = picturesOf({ cards: open.deck.cards.filter((other) => other !== card) });
  const file = dropped ? await toSend(dropped) : null;
  const picture = await attempt('workshop.addPicture', { file, besides });
  if (!picture) return;
  // Another card may have been selected meanwhile.
  const at = open.deck.cards.indexOf(card);
  if (at < 0) return showRefusal({ message: msg('workshop.picture.cardChanged', { card: cardName(card) }) });
  open.selected = at;
  open.changeCard({ picture }, `picture ${picture}`);
}
