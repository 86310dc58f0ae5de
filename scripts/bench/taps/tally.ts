import type { CardId } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import type { GameEvent } from '@shared/play/events';
import type { Seat } from '@shared/play/table';
import { Entry, must, starting } from './entry';

/** Enters a game's colors, and nothing else, at the Tally level. */
export class TallyEntry extends Entry {
  protected async enter(event: GameEvent): Promise<void> {
    const { hand } = this;
    switch (event.type) {
      case 'captured':
        return this.add(event.seat, event.card, event.color);
      case 'took':
        return this.move(event.cards, event.from, event.seat);
      case 'paid':
        return this.move(event.cards, event.seat, event.to);
      case 'lost':
        return this.move(event.cards, event.seat, null);
      case 'swapped':
        await this.move([event.given], event.seat, event.from);
        return this.move([event.taken], event.from, event.seat);
      case 'wildMoved':
        return this.place(event.seat, event.card, event.color);
      case 'gameEnded': {
        const winners = event.result.winners.map((seat) => starting(hand.screen.names[seat]));
        if (event.result.reason !== 'sets')
          return hand.press(hand.bars, 'Table', /^End the game/, ...winners, /^End with/);
        if ((await hand.sheet.count()) === 0) await hand.press(hand.bars, 'Call the win');
        return hand.press(hand.sheet, 'Yes, they win');
      }
    }
  }

  private async add(seat: Seat, card: CardId, color: Color): Promise<void> {
    const wild = this.colorOrWildOf(card) === 'wild';
    must(
      await this.hand.make(
        'countColor',
        (move) => move.seat === seat && move.wild === wild && (wild || move.color === color),
      ),
    );
    await this.place(seat, card, color, this.hand.screen.table.seats[seat].collection.at(-1)?.color);
  }

  private async move(cards: readonly CardId[], from: Seat, to: Seat | null): Promise<void> {
    for (const card of cards) {
      const color = this.colors.get(card);
      if (!color) continue;
      const { collection } = this.hand.screen.table.seats[from];
      const moveTo = (seat: Seat | null): Promise<boolean> =>
        this.hand.make(
          'moveCard',
          (move) =>
            (move.to && 'seat' in move.to ? move.to.seat : null) === seat &&
            collection.some((held) => held.card === move.card && this.isAlike(card, held.card)),
        );
      const isMoved = await moveTo(to);
      if (!isMoved) must(await moveTo(null));
      if (to === null) this.colors.delete(card);
      else if (!isMoved) await this.add(to, card, color);
    }
  }
}
