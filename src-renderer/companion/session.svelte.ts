import { createContext, type Component } from 'svelte';
import { isSame } from '@shared/data/changes';
import type { Answers, CompanionMove } from '@shared/play/companion/moves';
import type { Offers, Prompt, Way } from '@shared/play/companion/offers';
import type { OpenDebt } from '@shared/play/companion/position';
import type { CompanionPreview, CompanionScreen, Objection, Unknown } from '@shared/play/companion/screen';
import type { Reply } from '@shared/ipc/call';
import type { DraftAction } from '@shared/ipc/companion';
import type { Refusal } from '@shared/data/refusal';
import type { Seat } from '@shared/play/table';
import { msg, sentences, type Phrase } from '@shared/text/phrase';
import { ask, attempt } from '../app/ipc';
import { playSound } from '../app/sounds';
import { showRefusal, showToast } from '../app/toasts.svelte';
import { say } from '../app/text';
import { GameSession } from '../game/session.svelte';
import { soundOf } from '../game/sounds';
import { aloud } from '../ui/aloud';
import { Outbox, type Asked, type Response, type Unsent } from './outbox';
import { draftInWords, moveInWords, wayInWords } from './words';

type OpenSheet =
  { component: Component<Record<string, unknown>>; props: Record<string, unknown> } | { prompt: Prompt };

/** An objection that is waiting for the players' response. */
export interface Pending {
  objection: Objection;
  /** Whose move it is about. */
  seat: Seat | undefined;
  /** The answers so far. */
  given: Answers;
  respond(response: Response): void;
}

/** Degrees clockwise. */
export type Facing = 0 | 90 | 180 | 270;

/** A phone that has had no answer for this long shows its taps as unsent. */
const STALLED_MS = 1000;

/** A debt that has been defended against is a new question. */
const keyOf = ({ id, cause }: OpenDebt): string => `${id} ${cause}`;

/** One open game: what it shows, which sheet lies over it, and the way to enter things. */
export class Session extends GameSession<CompanionScreen, CompanionMove, CompanionPreview> {
  sheet = $state.raw<OpenSheet | null>(null);
  pending = $state.raw<Pending | null>(null);
  /** Whom the keyboard enters for. */
  seat = $state(0);
  /** For screen readers. */
  announcement = $state('');
  /** Which way each place at the table faces, clockwise. */
  facings = $state.raw<Facing[]>([]);
  unsent = $state.raw<readonly Unsent[]>([]);
  isStalled = $state(false);
  /** What was tapped while the phone was away, and then refused. It is stored in words, as an unsent tap is. */
  notEntered = $state.raw<{ label: string; why: Refusal }[]>([]);
  /** The payments whose sheets this device has closed. */
  private setAside = $state.raw<string[]>([]);
  /** The latest change that came while this page was waiting for a reply. */
  private missed: CompanionScreen | null = null;
  /** The tickets of taps that were shown as unsent. A refusal of one stays on the screen until it is dismissed. */
  private readonly late = new Set<string>();
  private onStall: (() => void)[] = [];

  private readonly outbox = new Outbox({
    screen: () => this.screen,
    move: (request) => this.waitFor(ask('companion.move', { gameId: this.screen.gameId, ...request })),
    correct: (request) => this.waitFor(ask('companion.correct', { gameId: this.screen.gameId, ...request })),
    put: (objection, asked, given) =>
      this.put(objection, 'move' in asked && 'seat' in asked.move ? asked.move.seat : undefined, given),
    entered: (screen) => {
      if (!screen.draft) playSound(soundOf(screen.events));
      else if (screen.draft.version === this.screen.draft?.version && screen.revision > this.screen.revision)
        showToast({ message: msg('correcting.enteredNow', { entry: screen.last ?? '' }) });
      const news = screen.draft?.added ?? screen.story;
      this.show(screen, screen.draft && news.length === 0 ? draftInWords(screen.draft) : sentences(news));
    },
    refused: ({ ticket, label }, why) => {
      const worded = { ...why, message: say(why.message) };
      if (this.late.has(ticket)) this.notEntered = [...this.notEntered, { label, why: worded }];
      else showRefusal(why);
    },
    changed: (unsent) => {
      this.unsent = unsent;
      if (this.isStalled) for (const { ticket } of unsent) this.late.add(ticket);
      if (unsent.length === 0) this.catchUp();
    },
  });

  /** On a phone, `guest` has its owner's seat, if they have one. */
  constructor(
    screen: CompanionScreen,
    readonly guest: { seat: Seat | null } | null = null,
  ) {
    super(screen);
    this.seat = guest?.seat ?? screen.upNext;
    if (screen.draft?.prompt) this.prompt(screen.draft.prompt);
  }

  get offers(): Offers {
    return this.screen.offers;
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

  mayEnterFor(seat: Seat): boolean {
    return this.offers.seats.includes(seat);
  }

  facingOf(seat: Seat | undefined): Facing {
    return seat === undefined ? 0 : (this.facings[this.screen.order.indexOf(seat)] ?? 0);
  }

  open<Props extends Record<string, unknown>>(component: Component<Props>, props: NoInfer<Props>): void {
    this.sheet = { component: component as Component<Record<string, unknown>>, props };
  }

  prompt(prompt: Prompt): void {
    this.sheet = { prompt };
  }

  /** Closing a follow-up's sheet leaves the entry as it was. */
  readonly close = (): void => {
    this.sheet = null;
    if (this.screen.draft?.isQuick) void this.actOnDraft('cancel');
  };

  /** Their sheets no longer come up on this device by themselves. */
  putAside(debts: readonly OpenDebt[]): void {
    this.setAside = [...this.setAside, ...debts.map(keyOf)];
  }

  isAside(debt: OpenDebt): boolean {
    const isAnswered = ({ asked }: Unsent): boolean =>
      'move' in asked && 'debt' in asked.move && asked.move.debt === debt.id;
    return this.setAside.includes(keyOf(debt)) || (this.isStalled && this.unsent.some(isAnswered));
  }

  /** A change from another device. This page's own come as replies, so that their sheet closes in the same frame. */
  receive(screen: CompanionScreen): void {
    if (screen.gameId !== this.screen.gameId || screen.revision < this.screen.revision) return;
    if (this.busy) return void (this.missed = screen);
    if (this.screen.draft && !screen.draft) {
      this.sheet = null;
      showRefusal({ message: msg('correcting.overtaken') });
    }
    this.show(screen, screen.revision > this.screen.revision ? sentences(screen.story) : this.announcement);
  }

  /** Puts any objection to the players. Once the move is in, or is kept as unsent, it calls `then`, or else closes its sheet. */
  async play(move: CompanionMove, then = this.closing()): Promise<void> {
    const isDoubled = this.unsent.some(({ asked }) => isSame(asked, { move }));
    if (isDoubled && !this.isStalled) return;
    if (await this.send({ move }, moveInWords(this.screen, move))) then();
  }

  /** A tap or a drop, by its name. Two people may tap at once, so it closes nobody's sheet. */
  take(name: string): void {
    const { does, move, prompt } = this.offers.gestures[name] ?? {};
    if (move) void this.send({ move, gesture: { name, does } }, moveInWords(this.screen, move, does));
    else if (prompt && !this.sheet) this.prompt(prompt);
  }

  async correct(way: Way): Promise<void> {
    if (this.unsent.some(({ asked }) => 'way' in asked)) return;
    const then = this.closing();
    if (await this.send({ way }, wayInWords(this.screen, way))) then();
  }

  /** Taps that a closed page left unsent. */
  resume(unsent: readonly Unsent[]): void {
    for (const each of unsent) {
      this.late.add(each.ticket);
      void this.outbox.resume(each);
    }
  }

  actOnDraft(action: DraftAction): Promise<void> {
    const draft = this.screen.draft?.id;
    return this.request(async () => {
      if (draft === undefined || draft !== this.screen.draft?.id) return;
      const screen = await this.waitFor(
        attempt('companion.draft', { gameId: this.screen.gameId, draft, action }),
      );
      if (screen) this.show(screen, action === 'confirm' ? sentences(screen.story) : '');
    });
  }

  async travel(way: 'undo' | 'redo', then = this.closing()): Promise<void> {
    const { undo, redo, draft } = this.screen;
    if (this.isStalled) return way === 'undo' ? this.withdraw() : undefined;
    if (way === 'undo' && !draft && undo?.way) return this.correct(undo.way);
    if (way === 'undo' ? !undo && !draft : !redo || draft) return;
    await this.request(async () => {
      const { undo, redo, draft, events } = this.screen;
      const entry = (way === 'undo' ? undo?.text : redo) ?? '';
      const screen = await this.waitFor(
        way === 'undo'
          ? attempt('companion.undo', { ...this.moment, draft: draft?.id })
          : attempt('companion.redo', this.moment),
      );
      if (!screen) return;
      this.setAside = [];
      this.show(
        screen,
        draft ? '' : msg(way === 'undo' ? 'companion.undone' : 'companion.redone', { entry }),
      );
      const kept = events.find((event) => event.type === 'ruled' || event.type === 'learned');
      if (kept && way === 'undo' && !draft) showToast({ message: msg(`companion.stillKept.${kept.type}`) });
      then();
    });
  }

  protected async preview(move: CompanionMove): Promise<Reply<CompanionPreview>> {
    const reply = await ask('companion.preview', { gameId: this.screen.gameId, move });
    if (reply.ok && reply.value.unknown && !this.pending && this.unsent.length === 0)
      void this.askFor(reply.value.unknown);
    return reply;
  }

  /** The open sheet cannot show its preview without this, so it is closed if the players do not answer. */
  private async askFor(unknown: Unknown): Promise<void> {
    const response = await this.put({ type: 'unknown', unknown }, undefined, {});
    if (response && 'first' in response) return this.play(response.first, () => undefined);
    this.putAside(this.screen.debts);
    this.close();
  }

  private put(objection: Objection, seat: Seat | undefined, given: Answers): Promise<Response> {
    this.catchUp();
    return new Promise((resolve) => {
      const respond = (response: Response): void => {
        this.pending = null;
        resolve(response);
      };
      this.pending = { objection, seat, given, respond };
    });
  }

  /** Closes the sheet that is open now, unless another has taken its place by then. */
  private closing(): () => void {
    const { sheet } = this;
    return () => void (this.sheet === sheet && (this.sheet = null));
  }

  /** Resolves with true once it is entered, or is kept to be sent later. */
  private send(asked: Asked, label: string): Promise<boolean> {
    if (this.isStalled && this.screen.draft) {
      showRefusal({ message: msg('correcting.phoneAway') });
      return Promise.resolve(false);
    }
    const sent = this.outbox.add($state.snapshot(asked) as Asked, label);
    return this.isStalled
      ? Promise.resolve(true)
      : Promise.race([sent, new Promise<boolean>((resolve) => this.onStall.push(() => resolve(true)))]);
  }

  /** Anything but an entry. A second press of it while the first is on its way does nothing. */
  private async request(work: () => Promise<void>): Promise<void> {
    if (this.busy && this.unsent.length === 0) return;
    await this.outbox.inTurn(work);
    this.catchUp();
  }

  private async waitFor<Result>(reply: Promise<Result>): Promise<Result> {
    const stall = (): void => {
      this.isStalled = true;
      for (const { ticket } of this.unsent) this.late.add(ticket);
      for (const stalled of this.onStall.splice(0)) stalled();
    };
    const timer = this.guest ? setTimeout(stall, STALLED_MS) : undefined;
    this.busy = true;
    const result = await reply;
    clearTimeout(timer);
    this.busy = this.isStalled = false;
    if (this.unsent.length <= 1) this.onStall = [];
    return result;
  }

  private withdraw(): void {
    const last = this.outbox.withdrawLast();
    showToast({
      message: last
        ? msg('companion.unsent.takenBack', { tap: last.label })
        : msg('companion.unsent.cannotUndo'),
    });
  }

  private catchUp(): void {
    const { missed } = this;
    this.missed = null;
    if (missed) this.receive(missed);
  }

  private show(screen: CompanionScreen, news: Phrase): void {
    if (screen.level === 'referee' || screen.table.seats[this.seat].out)
      this.seat = this.guest?.seat ?? screen.upNext;
    const isNewDraft = screen.draft?.id !== this.screen.draft?.id;
    if (isNewDraft && screen.draft?.prompt) this.prompt(screen.draft.prompt);
    this.setAside = isNewDraft ? [] : this.setAside.filter((key) => screen.debts.map(keyOf).includes(key));
    if (this.missed && this.missed.revision <= screen.revision) this.missed = null;
    this.screen = screen;
    this.announcement = aloud(news);
  }
}

const [useSession, provideSession, hasSession] = createContext<Session>();
export { provideSession, useSession };

/** The referee can also be asked with no game open. */
export const sessionIfAny = (): Session | null => (hasSession() ? useSession() : null);

/** Games that were started as already under way, and so open on entering their position. */
export const UNDER_WAY = new Set<string>();
