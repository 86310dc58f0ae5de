import type { Remedy } from '@shared/play/aids';
import type { Move } from '@shared/play/digital/moves';
import type { DigitalScreen, Hint } from '@shared/play/digital/screen';
import type { Preview } from '@shared/play/digital/view';
import { Refused } from '@shared/data/refusal';
import { breachInWords } from '@shared/text/story/breach-words';
import type { StoryLine } from '@shared/text/story/telling';
import type { Seat } from '@shared/play/table';
import { msg } from '@shared/text/phrase';
import { previewMove } from '../../engine/digital/advice';
import { waitingOn } from '../../engine/digital/game';
import { Connection } from '../host';
import { remediesAt } from './aids';
import type { DigitalHost } from './host';
import { canRedo, canUndo, isUndoHelp, screenFor } from './screen';

/** It shows one hand at a time. With several seats it is hot-seat, and each person takes the device before theirs is sent. */
export class DigitalConnection extends Connection<DigitalHost, DigitalScreen> {
  /** Whose hand is shown. */
  private viewer: Seat | null = this.playing.length === 1 ? this.playing[0] : null;
  /** Players with phones look at this screen too, so even a lone seat's hand waits to be asked for. */
  private isShared = false;

  get screen(): DigitalScreen {
    const { asked, viewer } = this;
    return screenFor(this.host, viewer, asked === viewer ? null : asked);
  }

  get wholeStory(): StoryLine[] {
    const { journal } = this.host;
    return journal.story(0, journal.timeline.length, this.viewer);
  }

  override update(): void {
    const { playing, viewer } = this;
    const { active, result } = this.host.game;
    const isAlone = !this.isShared && playing.length === 1 && playing[0] === viewer;
    // A hand stays up while others answer its owner's play, and no longer.
    const isTheirMove = !result && viewer === (this.asked ?? active) && playing.includes(viewer);
    if (!isAlone && !isTheirMove) this.viewer = null;
    super.update();
  }

  override give(seats: readonly Seat[], isShared = false): void {
    if (String(seats) === String(this.seats) && isShared === this.isShared) return;
    Object.assign(this, { seats, isShared });
    this.viewer = !isShared && this.playing.length === 1 ? this.playing[0] : null;
    this.update();
  }

  takeSeat(revision: number, seat: Seat): void {
    this.host.journal.expect(revision);
    this.requireSeat(seat);
    if (seat !== this.asked) throw new Refused(msg('session.notAsked'));
    this.viewer = seat;
    this.update();
  }

  move(revision: number, seat: Seat, move: Move): void {
    this.expectViewer(revision, seat);
    this.host.commit(seat, move);
  }

  preview(revision: number, seat: Seat, move: Move): Preview {
    this.expectViewer(revision, seat);
    const { refusal, ...preview } = previewMove(this.host.game, seat, move);
    return { ...preview, refusal: refusal && breachInWords(refusal, this.host.journal.names) };
  }

  /** None unless the viewer is free to play, and has been shown that rival's threat. */
  remedies(revision: number, rival: Seat): Remedy[] {
    const { game } = this.host;
    this.expectViewer(revision, game.active);
    const isShown = this.screen.threats.some(({ seat }) => seat === rival);
    return isShown && game.tasks.length === 0 ? remediesAt(game, rival) : [];
  }

  async hint(revision: number): Promise<Hint> {
    const seat = this.asked;
    if (seat === null) throw new Refused(msg('session.noHint'));
    this.expectViewer(revision, seat);
    return this.host.hint(seat);
  }

  undo(revision: number): void {
    const { viewer, host } = this;
    this.expectViewer(revision, viewer);
    if (viewer === null || !canUndo(host.journal, viewer)) throw new Refused(msg('session.undoStops'));
    if (isUndoHelp(host.journal)) host.help?.mark(viewer);
    host.travel('undo');
  }

  redo(revision: number): void {
    this.expectViewer(revision, this.viewer);
    if (!canRedo(this.host.journal, this.viewer)) throw new Refused(msg('session.nothingToRedo'));
    this.host.travel('redo');
  }

  /** Its seats that are still in the game. */
  private get playing(): Seat[] {
    return this.host.people.filter((seat) => this.seats.includes(seat));
  }

  /** Its seat that the game is waiting on. */
  private get asked(): Seat | null {
    return this.playing.find((seat) => seat === waitingOn(this.host.game)) ?? null;
  }

  private expectViewer(revision: number, seat: Seat | null): void {
    this.host.journal.expect(revision);
    this.requireSeat(seat === this.viewer ? seat : null);
  }
}
