import type { Reply } from '@shared/ipc/call';
import type { Seat } from '@shared/play/table';

interface Moment {
  gameId: string;
  revision: number;
}

/** An open game of either mode, as the renderer knows it. */
export abstract class GameSession<Screen extends Moment, Move, Preview> {
  screen: Screen;
  protected busy = false;

  constructor(screen: Screen) {
    this.screen = $state.raw(screen);
  }

  abstract get names(): readonly string[];

  abstract play(move: Move): Promise<void>;

  protected abstract preview(move: Move): Promise<Reply<Preview>>;

  /** Every request names this, so that a stale or doubled one is refused. */
  get moment(): Moment {
    return { gameId: this.screen.gameId, revision: this.screen.revision };
  }

  nameOf(seat: Seat): string {
    return this.names[seat];
  }

  /** What a move being put together would do, kept up to date. Call it while a component initializes. */
  previewOf(move: () => Move | null): { readonly current: Preview | null } {
    let current = $state.raw<Preview | null>(null);
    $effect(() => {
      const asked = $state.snapshot(move()) as Move | null;
      let isLatest = true;
      if (asked)
        void this.preview(asked).then((reply) => isLatest && (current = reply.ok ? reply.value : null));
      else current = null;
      return () => (isLatest = false);
    });
    return {
      get current() {
        return current;
      },
    };
  }

  /** One request at a time: a second would only be refused as stale. */
  protected async alone(request: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await request().finally(() => (this.busy = false));
  }
}
