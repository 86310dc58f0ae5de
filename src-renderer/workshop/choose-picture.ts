import { PICTURE_LIMITS, picturePath, picturesOf } from '@shared/pictures';
import { attempt } from '../app/ipc';
import { showRefusal } from '../app/toasts.svelte';
import { startOf } from './files';
import type { OpenDeck } from './open-deck.svelte';

async function canBeDrawn(id: string): Promise<boolean> {
  const image = Object.assign(new Image(), { src: picturePath(id) });
  return image.decode().then(
    () => true,
    () => false,
  );
}

/** For the selected card. With no file, it asks for one. */
export async function choosePicture(open: OpenDeck, dropped?: File): Promise<void> {
  const { card } = open;
  if (!card) return;
  const besides = picturesOf({ cards: open.deck.cards.filter((other) => other !== card) });
  const file = dropped ? await startOf(dropped, PICTURE_LIMITS.bytes) : null;
  const picture = await attempt('workshop.addPicture', { file, besides });
  if (!picture) return;
  if (!(await canBeDrawn(picture)))
    return showRefusal({ message: 'That picture is damaged, and cannot be drawn.' });
  // Another card may have been selected meanwhile.
  const at = open.deck.cards.indexOf(card);
  if (at < 0)
    return showRefusal({ message: `“${card.name}” has changed meanwhile. Choose its picture again.` });
  open.selected = at;
  open.changeCard({ picture }, `picture ${picture}`);
}
