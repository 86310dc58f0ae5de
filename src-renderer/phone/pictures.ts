import { SvelteMap } from 'svelte/reactivity';
import type { Deck } from '@shared/game/cards';
import { PICTURE_CALL, type PicturePart } from '@shared/ipc/phone-messages';
import { picturesOf } from '@shared/game/pictures';
import type { Client } from './client';

/** The pause before asking for each part, which keeps a phone well under the host's limit on messages. */
const PAUSE_MS = 100;

/**
 * Fetches every picture of the deck in the deck's order, and not as cards are drawn:
 * the size of a picture would otherwise tell a listener which card that was.
 */
export class DeckPictures {
  readonly urls = new SvelteMap<string, string>();
  private deck: Deck | null = null;

  constructor(private readonly client: Pick<Client, 'call'>) {}

  /** Stops when it is given another deck. */
  async load(deck: Deck | null): Promise<void> {
    this.deck = deck;
    for (const id of deck ? picturesOf(deck) : []) {
      if (this.deck !== deck) return;
      if (!this.urls.has(id)) await this.fetch(id);
    }
  }

  private async fetch(id: string): Promise<void> {
    const parts: Uint8Array<ArrayBuffer>[] = [];
    for (;;) {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      const reply = await this.client.call(PICTURE_CALL, { id, index: parts.length });
      if (!reply.ok || !reply.value) return;
      const { type, base64, isLast } = reply.value as PicturePart;
      parts.push(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
      if (isLast) return void this.urls.set(id, URL.createObjectURL(new Blob(parts, { type })));
    }
  }
}
