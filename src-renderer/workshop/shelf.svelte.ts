import type { Deck } from '@shared/game/cards';
import { msg } from '@shared/text/phrase';
import { BUILT_IN_DECKS, DEFAULT_DECK } from '@shared/workshop/built-ins';
import type { DeckFile, DeckImport } from '@shared/workshop/deck-file';
import { deckSize, type SavedDeck } from '@shared/workshop/saved-deck';
import { ask, attempt } from '../app/ipc';
import { t } from '../app/text';
import { showToast } from '../app/toasts.svelte';
import { cutOffWarning } from '../cards/fit.svelte';
import { toSend } from './files';
import { OpenDeck } from './open-deck.svelte';

/** The built-in decks and the user's own, and which of them is open. */
export class Shelf {
  decks = $state.raw(BUILT_IN_DECKS.map((each) => new OpenDeck(each)));
  currentId = $state(DEFAULT_DECK.id);
  /** Imports with something to say, which are shown one at a time. */
  reports = $state.raw<DeckImport[]>([]);

  get current(): OpenDeck {
    return this.decks.find(({ id }) => id === this.currentId) ?? this.decks[0];
  }

  async load(deckId = DEFAULT_DECK.id): Promise<void> {
    const saved = (await attempt('workshop.decks', null)) ?? [];
    this.decks = [...BUILT_IN_DECKS, ...saved].map((each) => new OpenDeck(each));
    this.currentId = deckId;
  }

  async add(deck: Deck): Promise<OpenDeck | undefined> {
    const saved = await attempt('workshop.addDeck', deck);
    return saved && this.open(saved);
  }

  /** The copy opens at the same card. */
  async duplicate(): Promise<void> {
    const { deck, locked, selected } = this.current;
    const copy = await this.add({ ...deck, name: locked ? t('workshop.new.standard.name') : deck.name });
    if (copy) copy.selected = selected;
  }

  async delete(open: OpenDeck): Promise<void> {
    if ((await attempt('workshop.deleteDeck', { id: open.id })) === undefined) return;
    this.currentId = this.decks[this.decks.indexOf(open) - 1].id;
    this.decks = this.decks.filter((other) => other !== open);
    const action = { label: msg('common.undo'), run: () => void this.restore(open) };
    showToast({ message: msg('workshop.delete.done', { name: open.deck.name }), action });
  }

  /** It keeps its id, which a remembered set-up may point at, unless its name has been taken meanwhile. */
  private async restore({ id, deck }: OpenDeck): Promise<void> {
    if ((await ask('workshop.saveDeck', { id, deck })).ok) this.open({ id, deck });
    else await this.add(deck);
  }

  /** With no file, it asks for one. */
  async import(file?: File): Promise<void> {
    await this.importFrom(file ? await toSend(file) : null);
  }

  async importFrom(file: DeckFile | null): Promise<void> {
    const report = await attempt('workshop.importDeck', file);
    if (!report) return;
    const { saved, warnings } = report;
    if (saved) this.open(saved);
    // These warnings were already shown while the file's columns were matched.
    if (saved && file && 'matching' in file) warnings.length = 0;
    const cutOff = saved && cutOffWarning(saved.deck);
    if (cutOff) warnings.push(cutOff);
    if (!saved || warnings.length > 0) this.reports = [...this.reports, report];
    else {
      const facts = { name: saved.deck.name, count: deckSize(saved.deck) };
      showToast({ message: msg('workshop.file.imported', facts) });
    }
  }

  private open(saved: SavedDeck): OpenDeck {
    const open = new OpenDeck(saved);
    this.decks = [...this.decks, open];
    this.currentId = open.id;
    return open;
  }
}
