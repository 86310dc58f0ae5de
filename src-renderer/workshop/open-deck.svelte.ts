import { isSame } from '@shared/data/changes';
import { DECK_LIMITS, type Deck, type DeckEntry } from '@shared/game/cards';
import type { EffectType } from '@shared/game/effects/effect';
import type { Refusal } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { BUILT_IN_DECKS } from '@shared/workshop/built-ins';
import { edited, recast } from '@shared/workshop/card-edits';
import { deckSize, type SavedDeck } from '@shared/workshop/saved-deck';
import { ask } from '../app/ipc';
import { say } from '../app/text';
import { showRefusal } from '../app/toasts.svelte';

const MOST_UNDOS = 200;

interface Moment {
  deck: Deck;
  selected: number;
}

/** A deck in the workshop. Every change is saved at once, and can be undone. */
export class OpenDeck {
  readonly id: string;
  deck: Deck;
  /** An index into the deck's cards. */
  selected = $state(0);
  /** Why the latest change is not on disk. */
  unsaved = $state.raw<Refusal | null>(null);
  private past = $state.raw<Moment[]>([]);
  private future = $state.raw<Moment[]>([]);
  private lastField = '';
  /** Each card as it was before every change of its effect. */
  private readonly earlierForms = new WeakMap<DeckEntry, DeckEntry[]>();

  constructor({ id, deck }: SavedDeck) {
    this.id = id;
    this.deck = $state.raw(deck);
  }

  get locked(): boolean {
    return BUILT_IN_DECKS.some(({ id }) => id === this.id);
  }

  get card(): DeckEntry | undefined {
    return this.deck.cards[this.selected];
  }

  /** How many more cards the deck can take. */
  get room(): number {
    return DECK_LIMITS.cards - deckSize(this.deck);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row to one `field`, such as the letters of a name, are undone together. */
  change(changes: Partial<Deck>, field = '', selected = this.selected): void {
    const deck = { ...this.deck, ...changes };
    if (this.locked) return showRefusal({ message: msg('workshop.deck.locked') });
    if (deckSize(deck) > DECK_LIMITS.cards)
      return showRefusal({ message: msg('workshop.deck.full', { most: DECK_LIMITS.cards }) });
    if (isSame(deck, this.deck)) return;
    if (!field || field !== this.lastField) this.past = [...this.past.slice(1 - MOST_UNDOS), this.moment()];
    this.future = [];
    this.show({ deck, selected });
    // An edit that ends where it began leaves nothing to undo.
    if (isSame(deck, this.past.at(-1)?.deck)) this.past = this.past.slice(0, -1);
    else this.lastField = field;
  }

  changeCard(changes: Partial<DeckEntry>, field: string): void {
    if (!this.card) return;
    const card = edited(this.card, changes, say);
    const earlier = this.earlierForms.get(this.card) ?? [];
    this.earlierForms.set(
      card,
      card.effect.type === this.card.effect.type ? earlier : [...earlier, this.card],
    );
    this.change({ cards: this.deck.cards.with(this.selected, card) }, `${field} of ${this.selected}`);
  }

  changeEffect(type: EffectType): void {
    if (this.card) this.changeCard(recast(this.card, type, this.earlierForms.get(this.card)), 'effect');
  }

  /** It goes after the selected card. */
  addCard(card: DeckEntry): void {
    const at = Math.min(this.selected + 1, this.deck.cards.length);
    this.change({ cards: this.deck.cards.toSpliced(at, 0, card) }, '', at);
  }

  removeCard(): void {
    const cards = this.deck.cards.toSpliced(this.selected, 1);
    this.change({ cards }, '', Math.max(0, Math.min(this.selected, cards.length - 1)));
  }

  undo(): void {
    const moment = this.past.at(-1);
    if (!moment) return;
    this.past = this.past.slice(0, -1);
    this.future = [...this.future, this.moment()];
    this.show(moment);
  }

  redo(): void {
    const moment = this.future.at(-1);
    if (!moment) return;
    this.past = [...this.past, this.moment()];
    this.future = this.future.slice(0, -1);
    this.show(moment);
  }

  async save(): Promise<void> {
    const reply = await ask('workshop.saveDeck', { id: this.id, deck: this.deck });
    this.unsaved = reply.ok ? null : reply.refusal;
  }

  private moment(): Moment {
    return { deck: this.deck, selected: this.selected };
  }

  private show({ deck, selected }: Moment): void {
    this.deck = deck;
    this.selected = selected;
    this.lastField = '';
    void this.save();
  }
}
