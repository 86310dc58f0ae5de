import type { CardId } from '@shared/game/cards';
import { colorOrWildName } from '@shared/play/companion/faces';
import type { CompanionMoveOf } from '@shared/play/companion/moves';
import type { EventOf, GameEvent } from '@shared/play/events';
import { enterAttack } from './attacks';
import { enterCast, enterCataclysm } from './casts';
import { Entry, must, starting } from './entry';

/** Enters a digital game's public events at the Referee level, each by the shortest way that the screen has. */
export class RefereeEntry extends Entry {
  /** The companion's id for each card that is claimed. */
  private readonly claimed = new Map<CardId, CardId>();

  protected async enter(event: GameEvent): Promise<void> {
    const { hand, cards } = this;
    switch (event.type) {
      case 'dealt':
        return hand.press(hand.sheet, hand.screen.names[event.seat]);
      case 'turnStarted':
        if (this.active !== null) await this.begin(true);
        return void (this.active = event.seat);
      case 'banked':
        await this.begin();
        return hand.press(hand.panel(event.seat), `Bank ${cards[event.card].value} mana`);
      case 'conjured':
        return this.playColor(event);
      case 'captured':
        return this.captureFromZone(event);
      case 'unclaimed':
        return event.cards.forEach((card) => this.claimed.delete(card));
      case 'wildMoved':
        await this.begin();
        return this.place(event.seat, event.card, event.color);
      case 'wardSet':
        await this.begin();
        return must(
          await hand.make(
            'setWard',
            ({ seat, card }) => seat === event.seat && card.name === cards[event.card].name,
          ),
        );
      case 'attacked':
        return enterAttack(this, event);
      case 'cast':
        return enterCast(this, event);
      case 'cataclysm':
        return enterCataclysm(this, event);
      case 'discarded':
        if (event.reason !== 'choice') return;
        await this.begin();
        return hand.press(hand.panel(event.seat), 'More', 'Discard');
      case 'ranOut':
        await this.begin(true);
        return hand.press(hand.bars, 'Table', /^The draw pile ran out/);
      case 'gameEnded':
        await this.begin(true);
        if (hand.screen.offers.calls.length === 0) await hand.press(hand.bars, 'End turn');
        if ((await hand.sheet.count()) === 0) await hand.press(hand.bars, /^Call/);
        return hand.press(hand.sheet, /^(Confirm the win|End the game)$/);
    }
  }

  private async playColor({ seat, card }: EventOf<'conjured'>): Promise<void> {
    const { hand } = this;
    await this.begin();
    const next = this.events[this.index + 1];
    const isThisCard = (move: CompanionMoveOf<'conjure' | 'capture'>): boolean =>
      move.seat === seat && typeof move.card !== 'number' && this.isAlike(card, move.card);
    if (next.type !== 'captured' || next.card !== card) {
      must(await hand.make('conjure', isThisCard));
      const entered = hand.screen.events.find((its) => its.type === 'conjured');
      return void (entered && this.claimed.set(card, entered.card));
    }
    if (!(await hand.make('capture', isThisCard))) {
      const color = starting(colorOrWildName(this.colorOrWildOf(card)));
      await hand.press(hand.panel(seat), 'More', 'Capture');
      await hand.press(hand.sheet.getByRole('group', { name: 'Colors' }), color, 'Capture');
    }
    this.index++;
    await this.checkCapture(next);
  }

  private async captureFromZone(event: EventOf<'captured'>): Promise<void> {
    const { hand } = this;
    const claimOn = (card?: CardId): unknown =>
      hand.screen.table.claims.find(({ cards }) => cards.some((id) => id === card));
    const own = this.claimed.get(event.card);
    // Like cards in one claim share a button, and any of them will do.
    const isWanted = ({ seat, card }: CompanionMoveOf<'capture'>): boolean =>
      seat === event.seat &&
      typeof card === 'number' &&
      this.isAlike(event.card, card) &&
      claimOn(card) === claimOn(own);
    await this.begin();
    if (!(await hand.make('capture', isWanted))) {
      await this.begin(true);
      must(await hand.make('capture', isWanted));
    }
    const taken = hand.screen.events.find((its) => its.type === 'captured')?.card;
    for (const [card, id] of this.claimed) if (id === taken && own !== undefined) this.claimed.set(card, own);
    this.claimed.delete(event.card);
    await this.checkCapture(event);
  }

  private async checkCapture(event: EventOf<'captured'>): Promise<void> {
    const { hand } = this;
    const entered = hand.screen.events.find((its) => its.type === 'captured');
    if (!entered) throw new Error('The capture was not entered.');
    if (!this.isEntered(event.seat, event.paid)) {
      await hand.press(hand.bars, 'Change payment');
      await this.choose(event.paid);
      await hand.press(hand.sheet, 'Capture');
    }
    await this.place(event.seat, event.card, event.color, entered.color);
  }
}
