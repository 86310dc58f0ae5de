import { setTimeout as sleep } from 'node:timers/promises';
import type { Move } from '@shared/play/digital/moves';
import type { DigitalPosition } from '@shared/play/digital/position';
import type { Hint } from '@shared/play/digital/screen';
import { pauseAfter } from '@shared/play/pacing';
import type { BotLevel } from '@shared/play/players';
import type { Pace } from '@shared/app/preferences';
import { Refused, type Refusal } from '@shared/data/refusal';
import { worded } from '@shared/text/story/breach-words';
import type { Seat } from '@shared/play/table';
import { msg } from '@shared/text/phrase';
import { wholeDiscard } from '../../bots/discards';
import type { Thinker } from '../../bots/thinker';
import { onlyAnswer } from '../../engine/digital/advice';
import { gameAt, openTask, waitingOn, type Game } from '../../engine/digital/game';
import { step } from '../../engine/digital/step';
import { seatView } from '../../engine/digital/view';
import { refusalFor } from '../../store/errors';
import { Host } from '../host';
import type { Help } from './help';
import { materialsFor, type DigitalJournal } from './mode';

const RETRY_MS = 1500;

export interface BotSettings {
  thinker: Thinker;
  pace(): Pace;
}

/** An open digital game: it checks, commits and announces each move, and makes the bots'. It trusts its connections. */
export class DigitalHost extends Host<DigitalPosition, Move> {
  game: Game;
  /** Why an automatic move could not be saved. */
  saveFailure: Refusal | null = null;

  /** People's seats that a bot plays for now. */
  private standIns: readonly Seat[] = [];
  private running = false;
  private skipping = false;
  /** Aborted whenever the position changes or the game is left. */
  private moment = new AbortController();
  private pause = new AbortController();

  constructor(
    journal: DigitalJournal,
    private readonly bots: BotSettings,
    /** Null where help costs nothing, as in the tutorial. */
    readonly help: Help | null = null,
  ) {
    super(journal);
    this.game = this.currentGame();
  }

  /** The people still in the game. */
  get people(): Seat[] {
    return this.allSeats.filter(
      (seat) => !this.journal.header.players[seat].bot && !this.game.seats[seat].out,
    );
  }

  get isAutomatic(): boolean {
    const seat = waitingOn(this.game);
    return (
      seat !== null &&
      (this.botAt(seat) !== null || !this.people.includes(seat) || this.forcedAnswer !== null)
    );
  }

  botAt(seat: Seat): BotLevel | null {
    return this.standIns.includes(seat) ? 'adept' : this.journal.header.players[seat].bot;
  }

  /** Replaces the list of people's seats that bots play for now. */
  letBotsPlay(seats: readonly Seat[]): void {
    if (String(seats) === String(this.standIns)) return;
    this.standIns = seats;
    this.changed();
  }

  begin(): void {
    if (this.running) return;
    this.running = true;
    this.announce();
    void this.moveByItself();
  }

  close(): void {
    this.running = false;
    this.moment.abort();
    this.connections.clear();
  }

  /** Ends this pause and, unless it is only `once`, every other until a person is asked. */
  skip(once = false): void {
    if (!once) this.skipping = this.isAutomatic;
    this.pause.abort();
  }

  commit(seat: Seat, asked: Move): void {
    const { journal } = this;
    const move = asked.type === 'concede' ? { ...asked, endsGame: this.people.length === 1 } : asked;
    journal.record(
      seat,
      worded(journal.names, () => step(this.game, journal.timeline.position, seat, move)),
    );
    this.changed();
  }

  travel(way: 'undo' | 'redo'): void {
    this.journal[way]();
    this.changed();
  }

  async hint(seat: Seat): Promise<Hint> {
    const { game } = this;
    const { signal } = this.moment;
    try {
      const hint = await this.bots.thinker.hint(seatView(game, seat), this.thinkingSeed, signal);
      signal.throwIfAborted();
      if (this.help?.seats.includes(seat) === false) {
        this.help.mark(seat);
        this.announce();
      }
      const task = openTask(game);
      if (hint.move.type !== 'discardDown' || task?.type !== 'discardDown') return hint;
      // A bot discards one card at a time, but a person is asked for all of them at once.
      return { ...hint, move: wholeDiscard(game, hint.move.cards, game.hands[seat].length - task.keep) };
    } catch (error) {
      throw signal.aborted ? new Refused(msg('session.movedOn')) : error;
    }
  }

  /** Among several people everyone is asked, or the others would learn who holds a ward. */
  private get forcedAnswer(): Move | null {
    return this.people.length === 1 ? onlyAnswer(this.game) : null;
  }

  /** Made of public facts only: the deal's seed would let a bot work out the shuffle. */
  private get thinkingSeed(): number {
    return this.journal.timeline.length;
  }

  private currentGame(): Game {
    return gameAt(materialsFor(this.journal.header), this.journal.timeline.position);
  }

  private changed(): void {
    this.moment.abort();
    this.moment = new AbortController();
    this.game = this.currentGame();
    this.saveFailure = null;
    this.skipping &&= this.isAutomatic;
    this.announce();
    void this.moveByItself();
  }

  private async moveByItself(): Promise<void> {
    const seat = waitingOn(this.game);
    if (!this.running || seat === null || !this.isAutomatic) return;
    const { signal } = this.moment;
    const { header, timeline } = this.journal;
    const bot = this.botAt(seat);
    const { style } = header.players[seat];
    this.pause = new AbortController();
    const pause = this.skipping ? 0 : pauseAfter(timeline.lastStep?.events ?? [], this.bots.pace());
    try {
      const [move] = await Promise.all([
        bot
          ? this.bots.thinker.think(bot, seatView(this.game, seat), this.thinkingSeed, signal, style)
          : this.forcedAnswer,
        sleep(pause, null, { signal: this.pause.signal }).catch(() => null),
      ]);
      if (!move || signal.aborted) return;
      if (this.standIns.includes(seat)) this.help?.mark(seat);
      this.commit(seat, move);
    } catch (error) {
      if (signal.aborted) return;
      this.saveFailure = refusalFor(error);
      this.announce();
      await sleep(RETRY_MS);
      if (!signal.aborted) void this.moveByItself();
    }
  }
}
