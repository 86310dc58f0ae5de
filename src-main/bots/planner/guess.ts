import { DECK_LIMITS, type CardId } from '@shared/game/cards';
import { COLORS } from '@shared/game/colors';
import type { Seat } from '@shared/play/table';
import { openTask, type Game } from '../../engine/digital/game';
import { peekedAt } from '../../engine/digital/hands';
import { Census, perColor } from '../census';
import { NO_ROLE, ROLES } from '../roles';
import type { Knowledge } from './knowledge';

/** Any state will do: whatever a shuffle brings up is face down. */
const RANDOM = [1, 2, 3, 4];

/**
 * A game for one seat to try moves in. The unseen cards fill the other hands and the draw pile in a fixed order, and
 * count as face down wherever they go. So a plan cannot depend on where they really are.
 */
export class Guess {
  readonly census = new Census();
  game!: Game;
  seat: Seat = 0;
  /** Without the cataclysms, which never strike in a guess. */
  unseen: CardId[] = [];
  readonly unseenOfColor = perColor();
  readonly unseenOfRole = ROLES.map(() => 0);
  private readonly faceDown = new Uint8Array(DECK_LIMITS.cards);

  lookAt(known: Knowledge): void {
    this.seat = known.seat;
    this.census.learnDeck(known);
    const peeked = known.peeking.length > 0 ? peekedAt(openTask(known)) : null;
    const hands = known.shown.map((shown, seat) =>
      (seat === known.seat ? known.hand : seat === peeked ? known.peeking : shown).slice(),
    );
    this.findUnseen(known, hands);
    const drawPile = this.inOrderOfDealing(known);
    for (let seat = 0; seat < hands.length; seat++)
      while (hands[seat].length < known.handSizes[seat] && drawPile.length > 0)
        hands[seat].push(drawPile.pop() as CardId);
    for (let at = known.scrying.length - 1; at >= 0; at--) drawPile.push(known.scrying[at]);
    this.game = {
      cards: known.cards,
      setSizes: known.setSizes,
      rules: known.rules,
      events: null,
      seats: known.seats,
      zone: known.zone,
      dealer: known.dealer,
      active: known.active,
      round: known.round,
      playsUsed: known.playsUsed,
      playsGained: known.playsGained,
      runOuts: known.runOuts,
      result: known.result,
      hands,
      drawPile,
      discardPile: known.discardPile,
      played: known.played,
      struck: known.struck,
      manaOnly: known.manaOnly,
      shown: known.shown[known.seat],
      seen: undefined,
      buriedBy: [],
      tasks: known.tasks,
      random: RANDOM,
    };
  }

  /** For a card in a hand of `game`, which has come from the guess. */
  isFaceDown(game: Game, card: CardId): boolean {
    return this.faceDown[card] === 1 && (game.shown.length === 0 || !game.shown.includes(card));
  }

  faceDownIn(game: Game, seat: Seat): number {
    let count = 0;
    for (const card of game.hands[seat]) if (this.isFaceDown(game, card)) count++;
    return count;
  }

  private findUnseen(known: Knowledge, hands: CardId[][]): void {
    const { faceDown, unseenOfColor, unseenOfRole } = this;
    const { traits } = this.census;
    faceDown.fill(1, 0, traits.length);
    for (const { pool, wards, collection } of known.seats) {
      this.turnUp(pool);
      this.turnUp(wards);
      for (const { card } of collection) faceDown[card] = 0;
    }
    for (const { card } of known.zone) faceDown[card] = 0;
    for (const hand of hands) this.turnUp(hand);
    this.turnUp(known.scrying);
    this.turnUp(known.played);
    this.turnUp(known.discardPile);

    this.unseen = [];
    unseenOfColor.fill(0);
    unseenOfRole.fill(0);
    for (let card = 0; card < traits.length; card++) {
      if (faceDown[card] === 0) continue;
      const { kind, role, collectable, colorId } = traits[card];
      if (kind === 'cataclysm') continue;
      this.unseen.push(card);
      if (collectable) unseenOfColor[colorId]++;
      else if (role !== NO_ROLE && !known.manaOnly.includes(card)) unseenOfRole[role]++;
    }
    // A discard can only be drawn after a shuffle.
    for (const card of known.discardPile) faceDown[card] = 1;
  }

  private turnUp(cards: readonly CardId[]): void {
    for (const card of cards) this.faceDown[card] = 0;
  }

  /** Hands are filled from the end. Colors go first, so that a Summon finds whichever may be in the pile. */
  private inOrderOfDealing({ summonable }: Knowledge): CardId[] {
    const { traits } = this.census;
    const colors: CardId[] = [];
    const others: CardId[] = [];
    for (const card of this.unseen) {
      const { kind, colorId } = traits[card];
      const mayBeInPile =
        kind === 'color' && (summonable.length === 0 || summonable.includes(COLORS[colorId]));
      (mayBeInPile ? colors : others).push(card);
    }
    return colors.concat(others);
  }
}
