// What a device has been asked to enter, sent one thing after another. A phone off the Wi-Fi keeps it until it is back.
import type { Answers, CompanionMove } from '@shared/play/companion/moves';
import type { Deed, Way } from '@shared/play/companion/offers';
import type { CompanionScreen, Entered, Objection } from '@shared/play/companion/screen';
import type { Reply } from '@shared/ipc/call';
import type { CorrectRequest, MoveRequest } from '@shared/ipc/companion';
import type { Refusal } from '@shared/data/refusal';

/** A tap may wait behind others that change the table. Its `gesture` finds the move that is offered for it by then. */
export type Asked = { move: CompanionMove; gesture?: { name: string; does: Deed } } | { way: Way };

export interface Unsent {
  ticket: string;
  /** Already in words: a phone's storage may outlast the version of the app whose catalog named it. */
  label: string;
  /** What the device had seen, and the draft that was open on it. */
  revision: number;
  draft?: string;
  asked: Asked;
}

/** To an objection: answers, an entry that must go first, or that the move is in the log already. Null withdraws it. */
export type Response = { answers: Answers } | { first: CompanionMove } | { isMoot: true } | null;

export interface OutboxEnds {
  screen(): CompanionScreen;
  move(request: MoveRequest): Promise<Reply<Entered>>;
  correct(request: CorrectRequest): Promise<Reply<Entered>>;
  put(objection: Objection, asked: Asked, given: Answers): Promise<Response>;
  entered(screen: CompanionScreen): void;
  refused(unsent: Unsent, refusal: Refusal): void;
  changed(unsent: readonly Unsent[]): void;
}

/** A page that is served over plain HTTP has no `randomUUID`. */
function newTicket(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('-');
}

export class Outbox {
  private unsent: Unsent[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly ends: OutboxEnds) {}

  /** Resolves with whether it is in the log. */
  add(asked: Asked, label: string): Promise<boolean> {
    const { revision, draft } = this.ends.screen();
    return this.resume({ ticket: newTicket(), label, revision, ...(draft && { draft: draft.id }), asked });
  }

  /** Sends a tap that was kept while the page was closed. The host knows by its ticket if it has counted already. */
  resume(unsent: Unsent): Promise<boolean> {
    this.set([...this.unsent, unsent]);
    return this.inTurn(async () => {
      if (!this.unsent.includes(unsent)) return false;
      this.bringUpToDate(unsent);
      return this.send(unsent).finally(() => this.set(this.unsent.filter((other) => other !== unsent)));
    });
  }

  /** The first may have reached the host already, so only a later one can be withdrawn. */
  withdrawLast(): Unsent | undefined {
    const last = this.unsent.slice(1).at(-1);
    if (last) this.set(this.unsent.slice(0, -1));
    return last;
  }

  /** Runs `work` once all that went before it is answered. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(work, work);
    this.queue = done;
    return done;
  }

  private set(unsent: Unsent[]): void {
    this.unsent = unsent;
    this.ends.changed(unsent);
  }

  private bringUpToDate(unsent: Unsent): void {
    const { asked } = unsent;
    if (!('move' in asked) || !asked.gesture) return;
    const { offers, draft } = this.ends.screen();
    const offer = draft?.id === unsent.draft ? offers.gestures[asked.gesture.name] : undefined;
    unsent.asked = { move: (offer?.does === asked.gesture.does && offer.move) || asked.move };
    this.set([...this.unsent]);
  }

  private async send(unsent: Unsent): Promise<boolean> {
    const { ticket, revision, draft, asked } = unsent;
    let answers: Answers = 'move' in asked ? (asked.move.answers ?? {}) : {};
    for (;;) {
      const given = Object.keys(answers).length > 0 && { answers };
      const reply = await ('move' in asked
        ? this.ends.move({ ticket, revision, draft, move: { ...asked.move, ...given } })
        : this.ends.correct({ ticket, entry: asked.way.entry, key: asked.way.key, ...given }));
      if (!reply.ok) {
        this.ends.refused(unsent, reply.refusal);
        return false;
      }
      if ('screen' in reply.value) {
        this.ends.entered(reply.value.screen);
        return true;
      }
      const response = await this.ends.put(reply.value.objection, asked, answers);
      if (!response || 'isMoot' in response) return response !== null;
      if ('answers' in response) answers = { ...answers, ...response.answers };
      else {
        const first = {
          ticket: newTicket(),
          revision: this.ends.screen().revision,
          asked: { move: response.first },
        };
        if (!(await this.send({ ...unsent, ...first }))) return false;
      }
    }
  }
}
