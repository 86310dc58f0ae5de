import { faceOf, type AnyCard, type Card, type CardId } from '@shared/game/cards';
import { storedColorName, type Color } from '@shared/game/colors';
import { colorOrWildOf, type ColorOrWild } from '@shared/play/companion/faces';
import type { GameEvent } from '@shared/play/events';
import type { Hand } from './hand';

export const starting = (text: string): RegExp => new RegExp(`^${text}\\b`);

/** How far a game's events have been entered, and how its cards are found on the screen. */
export class Entry {
  /** Cards that changed nothing face up and used no play, which a table need not enter. */
  unentered = 0;
  /** The color that each collected card counts as. */
  readonly colors = new Map<CardId, Color>();
  protected index = 0;
  protected turn = { seat: 0, number: 0 };

  constructor(
    readonly hand: Hand,
    readonly cards: readonly Card[],
    protected readonly events: readonly GameEvent[],
  ) {}

  nameOf(card: AnyCard): string {
    return faceOf(this, card).name;
  }

  /** Ends the turn before, unless the play that is to come will. */
  async begin(purpose: string, now = false): Promise<void> {
    const { hand, turn } = this;
    hand.purpose = 'end of turn';
    while (hand.screen.table.active !== turn.seat && (now || hand.screen.upNext !== turn.seat))
      await hand.press(hand.bars, 'End turn');
    hand.purpose = purpose;
  }

  /** The events of these types that come next. */
  following(...types: GameEvent['type'][]): GameEvent[] {
    const rest = this.events
      .slice(this.index + 1)
      .filter(({ type }) => type !== 'setCompleted' && type !== 'setBroken');
    return rest.slice(
      0,
      rest.findIndex(({ type }) => !types.includes(type)),
    );
  }

  colorOrWildOf(card: CardId): ColorOrWild {
    return colorOrWildOf(this.cards[card]) ?? 'wild';
  }

  /** What a card's button is called. Whatever lies in a pool was banked by its value. */
  labelOf(card: Card, color?: Color): RegExp {
    if (!colorOrWildOf(card)) return starting(`Mana ${card.value}`);
    return starting(colorOrWildOf(card) === 'wild' && color ? `\\w+ as ${storedColorName(color)}` : card.name);
  }

  isAsEntered(paid: readonly CardId[], entered: readonly CardId[]): boolean {
    const look = (card: Card): string => colorOrWildOf(card) ?? String(card.value);
    const theirs = entered.map((card) => look(this.hand.screen.table.cards[card]));
    return (
      paid
        .map((card) => look(this.cards[card]))
        .sort()
        .join() === theirs.sort().join()
    );
  }

  async choose(cards: readonly CardId[], within = this.hand.sheet): Promise<void> {
    for (const card of cards)
      await this.hand.tap(
        within.getByRole('button', {
          name: this.labelOf(this.cards[card], this.colors.get(card)),
          pressed: false,
        }),
      );
  }
}
