import { createContext, type Component } from 'svelte';
import type { Entry, Report } from '@shared/companion/entries';
import type { CompanionScreen, EntryPreview, Objection } from '@shared/companion/screen';
import type { Seat } from '@shared/table';
import { isolate } from '@shared/words';
import { ask, attempt } from '../app/ipc';
import { playSound } from '../app/sounds';
import { soundOf } from './sounds';

interface OpenSheet {
  component: Component<Record<string, unknown>>;
  props: Record<string, unknown>;
}

interface Pending {
  objection: Objection;
  report: Report;
  /** The report with the table's answer, or null to drop it. */
  answer(report: Report | null): void;
}

/** One open game: what it shows, which sheet lies over it, and the way to enter things. */
export class Session {
  screen: CompanionScreen;
  sheet = $state.raw<OpenSheet | null>(null);
  pending = $state.raw<Pending | null>(null);
  /** Whom the keyboard enters for. */
  seat = $state(0);
  /** For screen readers. */
  announcement = $state('');
  private busy = false;

  constructor(screen: CompanionScreen) {
    this.screen = $state.raw(screen);
    this.seat = screen.table.active;
  }

  get moment(): { gameId: string; revision: number } {
    return { gameId: this.screen.gameId, revision: this.screen.revision };
  }

  get isReferee(): boolean {
    return this.screen.level === 'referee';
  }

  /** The players still in. */
  get seats(): Seat[] {
    return this.screen.table.seats.flatMap(({ out }, seat) => (out ? [] : seat));
  }

  name(seat: Seat): string {
    return isolate(this.screen.names[seat]);
  }

  open<Props extends Record<string, unknown>>(component: Component<Props>, props: NoInfer<Props>): void {
    this.sheet = { component: component as OpenSheet['component'], props };
  }

  readonly close = (): void => {
    this.sheet = null;
  };

  /** A change that this page did not ask for. Its own arrive as replies, in the same frame as their sheet closes. */
  receive(screen: CompanionScreen): void {
    if (!this.busy && screen.gameId === this.screen.gameId && screen.revision > this.screen.revision)
      this.show(screen, screen.story.join(' '));
  }

  /** Puts any objection to the table. Once the entry is in the log it calls `then`, which closes the sheet unless given. */
  enter(entry: Entry, then: () => void = this.close): Promise<void> {
    return this.alone(async () => {
      for (let report: Report | null = { entry }; report;) {
        const asked: Report = report;
        const reply = await attempt('companion.enter', { ...this.moment, report: asked });
        this.pending = null;
        if (!reply) return;
        if ('screen' in reply) {
          this.show(reply.screen, reply.screen.story.join(' '));
          playSound(soundOf(reply.screen.events));
          return then();
        }
        report = await new Promise(
          (answer) => (this.pending = { objection: reply.objection, report: asked, answer }),
        );
      }
      this.pending = null;
    });
  }

  travel(way: 'undo' | 'redo', then: () => void = this.close): Promise<void> {
    return this.alone(async () => {
      const step = this.screen[way];
      const screen = step === null ? undefined : await attempt(`companion.${way}`, this.moment);
      if (!screen) return;
      this.show(screen, `${way === 'undo' ? 'Undone' : 'Redone'}: ${step}`);
      then();
    });
  }

  private async alone(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await work();
    } finally {
      this.busy = false;
    }
  }

  private show(screen: CompanionScreen, news: string): void {
    const { active, seats } = screen.table;
    if (screen.level === 'referee' || seats[this.seat].out) this.seat = active;
    this.screen = screen;
    this.announcement = news.replace(/◇(\d+)/g, '$1 mana');
  }
}

export const [useSession, provideSession] = createContext<Session>();

/** What an entry would do, kept up to date. Call it while a component initializes. */
export function usePreview(entry: () => Entry | null): { readonly current: EntryPreview | null } {
  const session = useSession();
  let current = $state.raw<EntryPreview | null>(null);
  $effect(() => {
    const asked = $state.snapshot(entry());
    let isLatest = true;
    if (!asked) current = null;
    else
      void ask('companion.preview', { ...session.moment, entry: asked }).then((reply) => {
        if (isLatest) current = reply.ok ? reply.value : null;
      });
    return () => (isLatest = false);
  });
  return {
    get current() {
      return current;
    },
  };
}

/** Games that were started as already under way, and so open on entering their position. */
export const UNDER_WAY = new Set<string>();
