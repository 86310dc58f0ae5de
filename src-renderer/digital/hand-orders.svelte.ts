import type { CardId } from '@shared/game/cards';
import type { SeatView } from '@shared/play/digital/view';
import type { Seat } from '@shared/play/table';
import { Draft } from '../app/drafts.svelte';
import { preferences } from '../app/preferences.svelte';
import { inOrder, moved, type HandOrder, type Sort } from './hand-order';

const MOST_KEPT = 60;

/** How each seat likes its hand laid out. It is kept on this device, and is no part of the game. */
export class HandOrders {
  /** The latest first. */
  private readonly kept = new Draft<{ gameId: string; seat: Seat; order: HandOrder }[]>('hand orders', []);
  /** A new game is sorted as the last one was. */
  private readonly usual = this.kept.value.at(0)?.order;

  constructor(private readonly gameId: string) {}

  hand(view: SeatView): CardId[] {
    return preferences.handOrder ? inOrder(this.of(view), view.hand, view.cards) : view.hand;
  }

  nextSort(view: SeatView): Sort {
    return this.of(view) === 'kind' ? 'color' : 'kind';
  }

  sort(view: SeatView): void {
    this.keep(view, this.nextSort(view));
  }

  move(view: SeatView, card: CardId, onto: CardId): void {
    this.keep(view, moved(this.of(view), this.hand(view), card, onto));
  }

  private of({ seat }: SeatView): HandOrder {
    const own = this.kept.value.find((its) => its.gameId === this.gameId && its.seat === seat);
    return own?.order ?? (typeof this.usual === 'string' ? this.usual : []);
  }

  private keep({ seat }: SeatView, order: HandOrder): void {
    if (!preferences.handOrder) return;
    const others = this.kept.value.filter((its) => its.gameId !== this.gameId || its.seat !== seat);
    this.kept.value = [{ gameId: this.gameId, seat, order }, ...others].slice(0, MOST_KEPT);
  }
}
