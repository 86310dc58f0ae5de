import type { HostingStatus } from '@shared/ipc/phones';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import type { ConnectedGame } from '../games/connected-game';
import type { Store } from '../store/store';
import { listAdapters } from './adapters';
import { readPageFiles, type PageFiles } from './page-files';
import { GuestList } from './guest-list';
import { PhoneServer } from './server';

/** One game opened to phones: its guests, and the server that they reach. */
export class Hosting {
  readonly guests: GuestList;
  private readonly files: PageFiles;
  private server: PhoneServer | null = null;
  private adapters = listAdapters();
  private reached = false;

  constructor(
    store: Store,
    game: ConnectedGame,
    pageFolder: string,
    private readonly changed: () => void,
  ) {
    this.guests = new GuestList(store, game, changed);
    this.files = readPageFiles(pageFolder);
  }

  get summary(): HostingStatus {
    return { ...this.guests.summary, adapters: this.adapters, reached: this.reached };
  }

  lookForAdapters(): void {
    this.adapters = listAdapters();
  }

  /** With no address, where the table was last if the computer is still there, or else on the likeliest adapter. */
  async listen(wanted: string | null): Promise<void> {
    this.lookForAdapters();
    const { seating, admissions } = this.guests;
    const has = (address: string): boolean => this.adapters.some((adapter) => adapter.address === address);
    const address = wanted ?? (has(seating.address) ? seating.address : this.adapters[0].address);
    if (!has(address)) throw new Refused(msg('phones.leftNetwork', { address }));
    if (address === this.server?.address) return;
    const server = new PhoneServer(address, this.files, {
      receive: (socket, text) => admissions.receive(socket, text),
      lose: (socket) => admissions.lose(socket),
      pageFetched: () => this.noteReached(),
    });
    await server.listen(seating.port);
    try {
      this.reached = false;
      this.guests.open(address, server.port);
    } catch (error) {
      server.close();
      throw error;
    }
    this.server?.close();
    this.server = server;
  }

  /** After `leave`, resuming the game opens the table again. After `close` it does not. */
  end(how: 'leave' | 'close'): void {
    try {
      this.guests[how]();
    } finally {
      this.server?.close();
    }
  }

  private noteReached(): void {
    if (this.reached) return;
    this.reached = true;
    this.changed();
  }
}
