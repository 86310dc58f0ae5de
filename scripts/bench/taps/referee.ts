import { costOf, type CardId } from '@shared/game/cards';
import { storedColorName, type Color } from '@shared/game/colors';
import { colorOrWildName, colorOrWildOf } from '@shared/play/companion/faces';
import type { EventOf, GameEvent } from '@shared/play/events';
import { enterAttack } from './attacks';
import { enterCast, enterCataclysm } from './casts';
import { Entry, starting } from './entry';
import { showsTheWin } from './tally';

/** Enters a digital game's public events at the Referee level, each by the shortest way that the screen has. */
export class RefereeEntry extends Entry {
  /** The turn in which each claimed card was conjured. */
  private readonly claims = new Map<CardId, number>();

  async enterAll(): Promise<void> {
    for (; this.index < this.events.length; this.index++) await this.enter(this.events[this.index]);
  }

  private async enter(event: GameEvent): Promise<void> {
    const { hand, cards } = this;
    switch (event.type) {
      case 'dealt':
        hand.purpose = 'start and end';
        return hand.press(hand.sheet, hand.screen.names[event.seat]);
      case 'turnStarted':
        if (this.turn.number > 0) await this.begin('', true);
        return void (this.turn = { seat: event.seat, number: this.turn.number + 1 });
      case 'banked':
        await this.begin('bank');
        return hand.press(hand.panel(event.seat), `Bank ${cards[event.card].value} mana`);
      case 'conjured':
        return this.playColor(event);
      case 'captured':
        return this.captureFromZone(event);
      case 'unclaimed':
        return event.cards.forEach((card) => this.claims.delete(card));
      case 'wildMoved':
        if (showsTheWin(this.events, this.index)) return;
        await this.begin('wild');
        return this.moveWild(event, this.colors.get(event.card));
      case 'wardSet': {
        const { effect } = cards[event.card];
        await this.begin('ward');
        return hand.drag(
          hand.panel(event.seat).getByLabel(/^Set up a ward/),
          hand.tile(event.seat, 'color' in effect ? effect.color : ''),
        );
      }
      case 'attacked':
        return enterAttack(this, event);
      case 'cast':
        return enterCast(this, event);
      case 'cataclysm':
        return enterCataclysm(this, event);
      case 'discarded':
        if (event.reason !== 'choice') return;
        await this.begin('discard');
        return hand.press(hand.panel(event.seat), 'More', 'Discard');
      case 'ranOut':
        await this.begin('draw pile', true);
        return hand.press(hand.bars, 'Table', /^The draw pile ran out/);
      case 'gameEnded':
        await this.begin('start and end', true);
        if (hand.screen.offers.calls.length === 0) await hand.press(hand.bars, 'End turn');
        if ((await hand.sheet.count()) === 0) await hand.press(hand.bars, /^Call/);
        return hand.press(hand.sheet, /^(Confirm the win|End the game)$/);
    }
  }

  private async playColor({ seat, card }: EventOf<'conjured'>): Promise<void> {
    const { hand } = this;
    await this.begin('conjure or capture');
    const colorOrWild = this.colorOrWildOf(card);
    const next = this.events[this.index + 1];
    const captured = next.type === 'captured' && next.card === card ? next : null;
    const { table } = hand.screen;
    const canPay = table.seats[seat].poolTotal >= costOf(this.cards[card]);
    const hasClaim = table.claims.some(
      (claim) =>
        claim.seat === seat && claim.cards.some((id) => colorOrWildOf(table.cards[id]) === colorOrWild),
    );
    if (!captured && canPay) await hand.drag(hand.tile(seat, colorOrWild), hand.lastStep);
    else if (captured && hasClaim) {
      await hand.press(hand.panel(seat), 'More', 'Capture');
      await hand.press(
        hand.sheet.getByRole('group', { name: 'Colors' }),
        starting(colorOrWildName(colorOrWild)),
        'Capture',
      );
    } else await hand.tap(hand.tile(seat, colorOrWild));
    if (!captured) return void this.claims.set(card, this.turn.number);
    this.index++;
    await this.checkCapture(captured);
  }

  private async captureFromZone(event: EventOf<'captured'>): Promise<void> {
    const { hand } = this;
    const conjuredIn = this.claims.get(event.card);
    // A claim that lapses with the last turn is free only once that has ended, and a new turn makes one older.
    await this.begin(
      'capture from the zone',
      conjuredIn === undefined && hand.screen.table.claims.some(({ until }) => until === 'thisTurn'),
    );
    const isOlder = conjuredIn !== this.turn.number && hand.screen.table.active === event.seat;
    const group =
      conjuredIn === undefined
        ? 'Conjured colors'
        : `${hand.screen.names[event.seat]}’s claim, until the end of ${isOlder ? 'this' : 'their next'} turn`;
    this.claims.delete(event.card);
    await hand.press(
      hand.bars.getByRole('group', { name: group, exact: true }),
      starting(this.colorOrWildOf(event.card) === 'wild' ? '(Prism|Wild)' : this.cards[event.card].name),
    );
    await this.checkCapture(event);
  }

  private async checkCapture(event: EventOf<'captured'>): Promise<void> {
    const { hand } = this;
    const entered = hand.screen.events.find((its) => its.type === 'captured');
    if (!entered) throw new Error('The capture was not entered.');
    if (!this.isAsEntered(event.paid, entered.paid)) {
      hand.purpose = 'changed payment';
      await hand.press(hand.bars, 'Change payment');
      await this.choose(event.paid);
      await hand.press(hand.sheet, 'Capture');
    }
    hand.purpose = 'wild';
    await this.moveWild(event, entered.color);
  }

  private async moveWild(
    { seat, card, color }: EventOf<'wildMoved' | 'captured'>,
    from?: Color,
  ): Promise<void> {
    const { hand } = this;
    this.colors.set(card, color);
    if (!from || from === color) return;
    const target = hand.tile(seat, color);
    if ((await target.count()) > 0) await hand.drag(hand.tile(seat, from), target);
    else
      await hand.press(
        hand.panel(seat),
        starting(storedColorName(from)),
        'Move the wild',
        starting(storedColorName(color)),
      );
  }
}
