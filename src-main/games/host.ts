import { Refused } from '@shared/data/refusal';
import type { Seat } from '@shared/play/table';
import { msg } from '@shared/text/phrase';
import type { Journal } from './journal';

/** Owns one open game, and tells every connection when it has changed. */
export class Host<Position, Move> {
  readonly connections = new Set<{ update(): void }>();

  constructor(readonly journal: Journal<Position, Move>) {}

  get allSeats(): Seat[] {
    return [...this.journal.names.keys()];
  }

  announce(): void {
    for (const connection of this.connections) connection.update();
  }
}

/** One caller's way into a game: the window, or a phone. It is given its seats, and can claim no other. */
export abstract class Connection<ItsHost extends Pick<Host<unknown, unknown>, 'connections'>, Screen> {
  /** While it is false, as for a phone that sleeps, no screens are made for it. */
  isHeard = true;

  constructor(
    readonly host: ItsHost,
    public seats: readonly Seat[],
    private readonly send: (screen: Screen) => void,
  ) {
    host.connections.add(this);
  }

  abstract get screen(): Screen;

  update(): void {
    if (this.isHeard) this.send(this.screen);
  }

  /** Replaces the seats that it had. */
  abstract give(seats: readonly Seat[]): void;

  close(): void {
    this.host.connections.delete(this);
  }

  protected requireSeat(seat: Seat | null): void {
    if (seat === null || !this.seats.includes(seat) || !this.host.connections.has(this))
      throw new Refused(msg('session.notYourSeat'));
  }
}
