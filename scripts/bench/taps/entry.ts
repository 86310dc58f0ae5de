import { isSame } from '@shared/data/changes';
import { faceOf, type AnyCard, type Card, type CardId } from '@shared/game/cards';
import { storedColorName, type Color } from '@shared/game/colors';
import { colorOrWildOf, type ColorOrWild } from '@shared/play/companion/faces';
import type { GameEvent } from '@shared/play/events';
import type { Seat } from '@shared/play/table';
import type { Hand } from './hand';

/** For a move that the screen has no longer way to make. */
export function must(isMade: boolean): void {
  if (!isMade) throw new Error('Nothing on the screen offers this move.');
}

export const starting = (text: string): RegExp => new RegExp(`^${text}\\b`);
const lookOf = (card: Card): string => colorOrWildOf(card) ?? String(card.value);

/** How far a game's events have been entered, and how its cards are found on the screen. */
export abstract class Entry {
  /** Cards that changed nothing face up and used no play, which a table need not enter. */
  unentered = 0;
  /** The color that each collected card counts as. */
  readonly colors = new Map<CardId, Color>();
  protected index = 0;
  /** Whose turn it is in the game. */
  protected active: Seat | null = null;

  constructor(
    readonly hand: Hand,
    readonly cards: readonly Card[],
    protected readonly events: readonly GameEvent[],
  ) {}

  async enterAll(): Promise<void> {
    for (; this.index < this.events.length; this.index++) {
      const event = this.events[this.index];
      // The wilds that a win moves, the companion moves by itself.
      const showsTheWin = this.following('wildMoved', 'gameEnded').at(-1)?.type === 'gameEnded';
      if (event.type !== 'wildMoved' || !showsTheWin) await this.enter(event);
    }
  }

  protected abstract enter(event: GameEvent): Promise<void>;

  nameOf(card: AnyCard): string {
    return faceOf(this, card).name;
  }

  /** Ends the turn before, unless the play that is to come will. */
  async begin(now = false): Promise<void> {
    const { hand, active } = this;
    while (hand.screen.table.active !== active && (now || hand.screen.upNext !== active))
      await hand.press(hand.bars, 'End turn');
  }

  /** The events of these types that come next. */
  following(...types: GameEvent['type'][]): GameEvent[] {
    const rest = this.events
      .slice(this.index + 1)
      .filter(({ type }) => type !== 'setCompleted' && type !== 'setBroken');
    const end = rest.findIndex(({ type }) => !types.includes(type));
    return end < 0 ? rest : rest.slice(0, end);
  }

  colorOrWildOf(card: CardId): ColorOrWild {
    return colorOrWildOf(this.cards[card]) ?? 'wild';
  }

  /** What a card's button is called. Whatever lies in a pool was banked by its value. */
  labelOf(id: CardId): RegExp {
    const card = this.cards[id];
    const color = this.colors.get(id);
    if (!colorOrWildOf(card)) return starting(`Mana ${card.value}`);
    return starting(
      colorOrWildOf(card) === 'wild' && color ? `\\w+ as ${storedColorName(color)}` : card.name,
    );
  }

  /** Whether the companion's card is that one of the game's, as far as the table can see. */
  isAlike(card: CardId, entered: AnyCard): boolean {
    const color = this.hand.colorOf(entered);
    const isInPlace = !color || color === this.colors.get(card);
    return isInPlace && lookOf(faceOf(this.hand.screen.table, entered)) === lookOf(this.cards[card]);
  }

  /** Whether the last step already has that payment or loss, as the companion suggested it. */
  isEntered(seat: Seat, cards: readonly CardId[]): boolean {
    const { events, table } = this.hand.screen;
    const wanted = cards.map((card) => lookOf(this.cards[card])).sort();
    return events.some((its) => {
      const spent =
        its.type === 'captured' ? its.paid : (its.type === 'paid' || its.type === 'lost') && its.cards;
      const looks = spent && spent.map((card) => lookOf(table.cards[card])).sort();
      return 'seat' in its && its.seat === seat && isSame(looks, wanted);
    });
  }

  /** Brings a card that has just been entered, or a wild that moves, to the color that it stands for. */
  async place(seat: Seat, card: CardId, color: Color, from = this.colors.get(card)): Promise<void> {
    if (from && from !== color) {
      this.colors.set(card, from);
      const isDragged = await this.hand.make(
        'moveWild',
        (move) => move.seat === seat && move.color === color && this.isAlike(card, move.card),
      );
      const sheet = [starting(storedColorName(from)), 'Move the wild', starting(storedColorName(color))];
      if (!isDragged) await this.hand.press(this.hand.panel(seat), ...sheet);
    }
    this.colors.set(card, color);
  }

  /** Taps the cards to pay or lose, unless they are the ones that the sheet suggests. */
  async choose(cards: readonly CardId[], within = this.hand.sheet): Promise<void> {
    const labels = cards.map((card) => this.labelOf(card));
    const raised = await within.locator('.suggested').evaluateAll((all) => all.map((card) => card.ariaLabel));
    const suggested = raised.map((name) => labels.find((label) => label.test(name ?? '')));
    if (isSame(suggested.map(String).sort(), labels.map(String).sort())) return;
    for (const name of labels) await this.hand.tap(within.getByRole('button', { name, pressed: false }));
  }
}
