import { createContext } from 'svelte';
import type { CardId } from '@shared/game/cards';
import type { Remedy, Threat } from '@shared/play/aids';
import type { Move, MoveOf } from '@shared/play/digital/moves';
import type { DigitalScreen, HelpKind, Hint } from '@shared/play/digital/screen';
import type { Preview, SeatView } from '@shared/play/digital/view';
import type { Reply } from '@shared/ipc/call';
import type { Seat } from '@shared/play/table';
import type { Phrase } from '@shared/text/phrase';
import { cardName } from '@shared/text/names';
import { ask, attempt } from '../app/ipc';
import { preferences } from '../app/preferences.svelte';
import { dismissRefusals, showRefusal } from '../app/toasts.svelte';
import { keepSame } from '../game/keep-same';
import { GameSession } from '../game/session.svelte';
import { isSeated } from '../board/board-view';
import type { Picks } from '../board/picks';
import { HandOrders } from './hand-orders.svelte';

/** A card picked up but not yet played. Putting it down again changes nothing. */
export interface Selection {
  card: CardId;
  /** What it was dropped on, if it was dragged. */
  seat?: Seat;
  onto?: CardId[];
}

/** The open game as the renderer knows it, and the ways to act on it. */
export class Session extends GameSession<DigitalScreen, Move, Preview> {
  selection = $state.raw<Selection | null>(null);
  /** What the open prompt has lit on the table. */
  picks = $state.raw<Picks | null>(null);
  hint = $state.raw<Hint | 'thinking' | null>(null);
  /** Help that waits for the player to accept what it costs. */
  helpAsked = $state<HelpKind | null>(null);
  /** The rival about whose threat the player has asked, and the answer once it has come. */
  stopping = $state<Seat | null>(null);
  remedies = $state.raw<Remedy[] | null>(null);
  showsTracker = $state(false);
  readonly orders = new HandOrders(this.screen.gameId);
  /** The screen's players, kept apart so that what is drawn from them is not redrawn with every move. */
  players = $state.raw(this.screen.players);

  get names(): string[] {
    return this.players.map(({ name }) => name);
  }

  get seatView(): SeatView | null {
    return isSeated(this.screen.view) ? this.screen.view : null;
  }

  /** The viewer's hand, as they have laid it out. */
  get hand(): CardId[] {
    return this.seatView ? this.orders.hand(this.seatView) : [];
  }

  get threats(): Threat[] {
    return preferences.threats ? this.screen.threats : [];
  }

  /** The viewer's legal moves. None while the game is about to answer for them. */
  get moves(): Move[] {
    return this.screen.automatic ? [] : (this.seatView?.moves ?? []);
  }

  /** The viewer's own turn, with no question open. */
  get isPlaying(): boolean {
    return this.moves.length > 0 && this.screen.view.tasks.length === 0;
  }

  get mayEndTurn(): boolean {
    return this.movesOf('endTurn').length > 0;
  }

  cardName(card: CardId): Phrase {
    return cardName(this.screen.view.cards[card]);
  }

  movesOf<T extends Move['type']>(type: T, card?: CardId): MoveOf<T>[] {
    const twin =
      card !== undefined && (type === 'attack' || type === 'cast')
        ? this.seatView?.aimedLike[card]
        : undefined;
    if (twin !== undefined) return this.movesOf(type, twin).map((move) => ({ ...move, card }));
    return this.moves.filter(
      (move): move is MoveOf<T> =>
        move.type === type && (card === undefined || ('card' in move && move.card === card)),
    );
  }

  receive(screen: DigitalScreen): void {
    if (screen.revision !== this.screen.revision) {
      this.selection = null;
      this.hint = null;
      this.helpAsked = null;
      // A bot's move can follow at once, and must not take away a message before it is read.
      if (!this.screen.automatic) dismissRefusals();
    }
    this.players = keepSame(this.players, screen.players);
    const { view, threats } = this.screen;
    const kept = { view: keepSame(view, screen.view), threats: keepSame(threats, screen.threats) };
    if (screen.view.active !== view.active || !screen.threats.some(({ seat }) => seat === this.stopping))
      this.stopping = null;
    this.screen = { ...screen, ...kept, players: this.players };
  }

  askToStop(rival: Seat | null): void {
    this.stopping = rival;
    this.selection = this.hint = null;
  }

  async play(move: Move): Promise<void> {
    const seat = this.seatView?.seat;
    if (seat !== undefined) await this.alone(() => attempt('digital.move', { ...this.moment, seat, move }));
  }

  endTurn(): void {
    if (this.mayEndTurn) void this.play({ type: 'endTurn' });
  }

  protected preview(move: Move): Promise<Reply<Preview>> {
    return ask('digital.preview', { ...this.moment, seat: this.seatView?.seat ?? 0, move });
  }

  async takeSeat(seat: Seat): Promise<void> {
    await this.alone(() => attempt('digital.takeSeat', { ...this.moment, seat }));
  }

  async undo(isAccepted = false): Promise<void> {
    if (!isAccepted && this.screen.canUndo && this.screen.costlyHelp.includes('undo'))
      this.helpAsked = 'undo';
    else await this.alone(() => attempt('digital.undo', this.moment));
  }

  async redo(): Promise<void> {
    await this.alone(() => attempt('digital.redo', this.moment));
  }

  skip(): void {
    void attempt('digital.skip', { gameId: this.screen.gameId });
  }

  hurry(): void {
    void ask('digital.skip', { gameId: this.screen.gameId, once: true });
  }

  acceptHelp(): void {
    const { helpAsked } = this;
    this.helpAsked = null;
    if (helpAsked === 'hint') void this.askForHint(true);
    if (helpAsked === 'undo') void this.undo(true);
  }

  async askForHint(isAccepted = false): Promise<void> {
    if (this.moves.length === 0 || this.hint === 'thinking') return;
    if (!isAccepted && this.screen.costlyHelp.includes('hint')) return void (this.helpAsked = 'hint');
    const { moment } = this;
    this.hint = 'thinking';
    const reply = await ask('digital.hint', moment);
    if (moment.revision !== this.screen.revision || this.hint !== 'thinking') return;
    this.hint = reply.ok ? reply.value : null;
    if (!reply.ok) showRefusal(reply.refusal);
  }
}

export const [useSession, provideSession] = createContext<Session>();

/** Lights things on the table for as long as the calling prompt is open. */
export function offerPicks(picks: () => Picks): void {
  const session = useSession();
  $effect(() => {
    session.picks = picks();
    return () => (session.picks = null);
  });
}
