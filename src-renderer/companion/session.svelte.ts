import { createContext, type Component } from 'svelte';
import type { Answers, CompanionMove } from '@shared/companion/moves';
import type { CompanionPreview, CompanionScreen, Entered, Objection } from '@shared/companion/screen';
import type { Reply } from '@shared/ipc/call';
import type { Seat } from '@shared/table';
import { count } from '@shared/words';
import { ask, attempt } from '../app/ipc';
import { playSound } from '../app/sounds';
import { showToast } from '../app/toasts.svelte';
import { GameSession } from '../game/session.svelte';
import { soundOf } from '../game/sounds';
import { openTable } from '../hosting/open-table.svelte';
import { aloud } from '../ui/aloud';

interface OpenSheet {
  component: Component<Record<string, unknown>>;
  props: Record<string, unknown>;
}

interface Pending {
  objection: Objection;
  /** Whose move it is about. */
  seat: Seat | undefined;
  /** The answers so far. */
  given: Answers;
  /** Null takes the move back. */
  answer(answers: Answers | null): void;
}

/** A past step that is being entered anew. Meanwhile the game stands just before it. */
interface Correction {
  step: number;
  /** How many steps stood. */
  through: number;
  /** It is made in a sheet, and closing that gives it up. */
  inSheet: boolean;
}

/** Degrees clockwise. */
export type Facing = 0 | 90 | 180 | 270;

/** One open game: what it shows, which sheet lies over it, and the way to enter things. */
export class Session extends GameSession<CompanionScreen, CompanionMove, CompanionPreview> {
  sheet = $state.raw<OpenSheet | null>(null);
  pending = $state.raw<Pending | null>(null);
  /** Whom the keyboard enters for. */
  seat = $state(0);
  /** For screen readers. */
  announcement = $state('');
  correction = $state.raw<Correction | null>(null);
  /** Which way each place at the table faces, clockwise. */
  facings = $state.raw<Facing[]>([]);
  /** The player whose next payment opens on its defense. */
  defending: Seat | null = null;
  /** The latest change that came while this page was waiting for a reply. */
  private missed: CompanionScreen | null = null;
  private running = Promise.resolve();
  private queue = Promise.resolve();

  /** On a phone, `guest` has its owner's seat, if they have one, and the seats that it may enter for. */
  constructor(
    screen: CompanionScreen,
    readonly guest: { seat: Seat | null; seats: readonly Seat[] } | null = null,
  ) {
    super(screen);
    this.seat = guest?.seat ?? screen.upNext;
  }

  /** Who makes a play that names no player. */
  get player(): Seat {
    return this.mayEnterFor(this.screen.upNext) ? this.screen.upNext : this.seat;
  }

  /** A debt is paid as suggested, with no sheet, unless the payer may have a phone to answer on. */
  get paysAtOnce(): boolean {
    return !this.guest && !openTable()?.guests.some(({ seat }) => seat !== null);
  }

  mayEnterFor(seat: Seat): boolean {
    return this.guest?.seats.includes(seat) ?? true;
  }

  /** Whether that player's questions come up here by themselves. */
  asks(seat: Seat | null): boolean {
    return !this.guest || (seat !== null && seat === this.guest.seat);
  }

  get names(): string[] {
    return this.screen.names;
  }

  get isReferee(): boolean {
    return this.screen.level === 'referee';
  }

  /** The players still in, clockwise. */
  get seats(): Seat[] {
    return this.screen.order.filter((seat) => !this.screen.table.seats[seat].out);
  }

  facingOf(seat: Seat | undefined): Facing {
    return seat === undefined ? 0 : (this.facings[this.screen.order.indexOf(seat)] ?? 0);
  }

  open<Props extends Record<string, unknown>>(component: Component<Props>, props: NoInfer<Props>): void {
    this.sheet = { component: component as OpenSheet['component'], props };
  }

  readonly close = (): void => {
    this.sheet = null;
    if (this.correction?.inSheet) void this.giveUpCorrection();
  };

  /** A change that this page did not ask for. Its own arrive as replies, in the same frame as their sheet closes. */
  receive(screen: CompanionScreen): void {
    if (screen.gameId !== this.screen.gameId || screen.revision <= this.screen.revision) return;
    if (this.busy && !this.pending) return void (this.missed = screen);
    // The step that was being entered anew has been overtaken.
    this.correction = null;
    this.show(screen, screen.story.join(' '));
  }

  /** Puts any objection to the table. Once the move is in the log it calls `then`, which closes the sheet unless given. */
  play(move: CompanionMove, then: () => void = this.close): Promise<void> {
    return this.alone(async () => {
      for (let asked: CompanionMove | null = move; asked;) {
        const reply = await attempt('companion.move', { ...this.moment, move: asked, ...this.laterSteps });
        this.pending = null;
        if (!reply) return;
        if ('screen' in reply) {
          this.showEntered(reply);
          playSound(soundOf(reply.screen.events));
          return then();
        }
        const given: Answers = asked.answers ?? {};
        const answers = await new Promise<Answers | null>(
          (answer) =>
            (this.pending = { ...reply, seat: 'seat' in move ? move.seat : undefined, given, answer }),
        );
        asked = answers && { ...move, answers: { ...given, ...answers } };
      }
      this.pending = null;
    });
  }

  /** A play that needs no sheet. Two people may tap at once, so it waits its turn, and closes nobody's sheet. */
  enqueue(move: () => CompanionMove | null): void {
    this.afterOthers(() => {
      const made = move();
      return made && this.play(made, () => undefined);
    });
  }

  /** Takes the game back to before a step. The next move replaces it, and the later ones are kept. */
  async correct(step: number, inSheet = false): Promise<boolean> {
    if (this.busy) return false;
    const through = this.correction?.through ?? this.screen.steps;
    await this.alone(async () => {
      if (!(await this.goTo(step - 1))) return;
      this.correction = { step, through, inSheet };
      this.sheet = null;
    });
    return this.correction?.step === step;
  }

  /** Enters the last step anew: in the sheet that `how` opens, or as the move that it is. */
  async revise(how: CompanionMove | (() => void)): Promise<void> {
    if (!(await this.correct(this.screen.steps, true))) return;
    if (typeof how === 'function') return how();
    await this.play(how);
    await this.giveUpCorrection();
  }

  /** Leaves the step that is being corrected out altogether. */
  dropStep(): Promise<void> {
    return this.alone(async () => {
      const { through } = this.laterSteps;
      const reply =
        through === undefined
          ? { screen: this.screen }
          : await attempt('companion.drop', { ...this.moment, through });
      if (reply && 'screen' in reply) this.showEntered(reply);
    });
  }

  giveUpCorrection(): Promise<void> {
    return this.alone(async () => {
      if (this.correction && (await this.goTo(this.correction.through))) this.correction = null;
    });
  }

  travel(way: 'undo' | 'redo', then: () => void = this.close): Promise<void> {
    if (this.correction) return this.giveUpCorrection().then(then);
    return this.alone(async () => {
      const { [way]: step, move } = this.screen;
      const screen = step === null ? undefined : await attempt(`companion.${way}`, this.moment);
      if (!screen) return;
      this.show(screen, `${way === 'undo' ? 'Undone' : 'Redone'}: ${step}`);
      if (way === 'undo' && (move?.type === 'rule' || move?.type === 'learn'))
        showToast({
          message: `That is still kept, under ${move.type === 'rule' ? 'Our rulings' : 'Our cards'}.`,
        });
      then();
    });
  }

  protected override alone(request: () => Promise<unknown>): Promise<void> {
    if (this.busy) return Promise.resolve();
    return (this.running = super.alone(request).finally(() => this.missed && this.receive(this.missed)));
  }

  private afterOthers(work: () => unknown): void {
    const run = async (): Promise<void> => {
      while (this.busy) await this.running;
      await work();
    };
    this.queue = this.queue.then(run, run);
  }

  private get laterSteps(): { through?: number } {
    const { correction } = this;
    return correction && correction.through > correction.step ? { through: correction.through } : {};
  }

  /** One step either way is an undo or a redo, which takes only that step's seat. */
  private async goTo(steps: number): Promise<boolean> {
    const by = steps - this.screen.steps;
    const screen = await (Math.abs(by) === 1
      ? attempt(`companion.${by < 0 ? 'undo' : 'redo'}`, this.moment)
      : attempt('companion.travelTo', { ...this.moment, steps }));
    if (screen) this.show(screen, '');
    return screen !== undefined;
  }

  private showEntered({ screen, leftOut = [] }: Extract<Entered, { screen: unknown }>): void {
    this.correction = null;
    this.show(screen, screen.story.join(' '));
    if (leftOut.length > 0)
      showToast({
        message: `${count(leftOut.length, 'later entry', 'later entries')} no longer fitted, and had to be left out: ${leftOut.join(' ')}`,
        tone: 'refusal',
      });
  }

  protected preview(move: CompanionMove): Promise<Reply<CompanionPreview>> {
    return ask('companion.preview', { ...this.moment, move });
  }

  private show(screen: CompanionScreen, news: string): void {
    if (screen.level === 'referee' || screen.table.seats[this.seat].out)
      this.seat = this.guest?.seat ?? screen.upNext;
    this.screen = screen;
    this.announcement = aloud(news);
  }
}

export const [useSession, provideSession] = createContext<Session>();

/** Games that were started as already under way, and so open on entering their position. */
export const UNDER_WAY = new Set<string>();
