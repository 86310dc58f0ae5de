import type { Locator, Page } from '@playwright/test';
import type { AnyCard } from '@shared/game/cards';
import type { Color } from '@shared/game/colors';
import type { CompanionMove, CompanionMoveOf } from '@shared/play/companion/moves';
import type { Offer } from '@shared/play/companion/offers';
import type { CompanionScreen } from '@shared/play/companion/screen';
import type { Seat } from '@shared/play/table';

/** A tile loses a card only after a tap on the eraser. */
const takesTwo = (gesture: string): boolean => gesture.startsWith('lose');

/** Someone at the companion's screen. A tap and a drag each count as one. */
export class Hand {
  taps = 0;
  screen!: CompanionScreen;

  constructor(
    private readonly page: Page,
    private readonly gameId: string,
  ) {}

  get sheet(): Locator {
    return this.page.locator('[role=dialog]').last();
  }

  get bars(): Locator {
    return this.page.locator('header, footer');
  }

  panel(seat: Seat): Locator {
    return this.page.locator(`[data-seat="${seat}"]`);
  }

  /** The color that a card counts as, if it is in a collection. */
  colorOf(card: AnyCard): Color | undefined {
    return this.screen.table.seats.flatMap(({ collection }) => collection).find((its) => its.card === card)
      ?.color;
  }

  /** Calls are answered in order, so after a few of them the page has had its own answers. */
  async look(): Promise<void> {
    this.screen = await this.page.evaluate(async (gameId) => {
      const { arcanum } = window as unknown as {
        arcanum: { call(name: string, input: unknown): Promise<{ value: CompanionScreen }> };
      };
      for (let round = 0; round < 2; round++) await arcanum.call('app.preferences', null);
      // Cancelling a draft that is not open changes nothing, and answers with the window's own screen.
      return (await arcanum.call('companion.draft', { gameId, draft: 'none', action: 'cancel' })).value;
    }, this.gameId);
  }

  /** Taps it, or drags it `to` somewhere. */
  async tap(target: Locator, to?: Locator): Promise<void> {
    await this.clearTheWay(target);
    await (to ? target.dragTo(to, { steps: 2 }) : target.first().click());
    await this.count();
  }

  /** Buttons by name: the first within `where`, and the others on the sheets that follow. */
  async press(where: Locator, ...names: (string | RegExp)[]): Promise<void> {
    for (const [index, name] of names.entries())
      await this.tap((index === 0 ? where : this.sheet).getByRole('button', { name, exact: true }));
  }

  /** Makes a move of that type that is wanted, if one tap or drop offers it. */
  make<Type extends CompanionMove['type']>(
    type: Type,
    isWanted: (move: CompanionMoveOf<Type>) => boolean,
  ): Promise<boolean> {
    return this.take(({ move }) => move?.type === type && isWanted(move as CompanionMoveOf<Type>));
  }

  /** False if no wanted offer is on the screen. */
  async take(isWanted: (offer: Offer) => boolean): Promise<boolean> {
    const { gestures } = this.screen.offers;
    const wanted = Object.keys(gestures).filter((gesture) => isWanted(gestures[gesture]));
    for (const gesture of wanted.toSorted((a, b) => Number(takesTwo(a)) - Number(takesTwo(b)))) {
      const [from, to] = gesture.split(' > ').map((words) => this.placeOf(words));
      // A panel has no room for every tile, and like cards share one button.
      if ((await from.count()) === 0 || (await to?.count()) === 0) continue;
      if (takesTwo(gesture)) await this.press(this.panel(Number(gesture.split(' ')[1])), 'Lose a color');
      await this.tap(from, to);
      return true;
    }
    return false;
  }

  /** Where a tap lands, or either end of a drag, by its name in GESTURES. */
  private placeOf(name: string): Locator {
    const [first, second, ...rest] = name.split(' ');
    const within = (seat: string, selector: string): Locator => this.panel(Number(seat)).locator(selector);
    if (first === 'hit') return within(second, `[aria-label="Hit with ${rest.join(' ')}"]`);
    if (first === 'color' || first === 'lose') return within(second, `[data-tile=${rest[0]}]`);
    if (first === 'zone' || !second) return this.page.locator(`[data-drag="${second ?? first}"]`);
    if (first === 'null') return this.page.locator('footer .last');
    if (second === 'null') return within(first, 'h2');
    return within(first, second === 'shield' ? 'button[data-from-hand]' : `[data-tile=${second}]`);
  }

  /** A win that is called too early, as before a defense, has to be waved away. */
  private async clearTheWay(target: Locator): Promise<void> {
    const wave = this.sheet.getByRole('button', { name: /^(Not yet|Not their turn)$/ });
    if (this.screen.offers.calls.length === 0 || (await wave.count()) === 0) return;
    if (await target.first().evaluate((element) => element.closest('[role=dialog]') !== null)) return;
    await wave.click();
    await this.count();
  }

  private async count(): Promise<void> {
    this.taps++;
    await this.look();
  }
}
