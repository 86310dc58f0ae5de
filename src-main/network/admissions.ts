import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { proofOf } from '@shared/ipc/noise';
import { PICTURE_CALL, type FromPhone, type PicturePart } from '@shared/ipc/phone-messages';
import { MAX_NAME_SIZE, nameKey, nameProblem } from '@shared/play/players';
import { msg, type Message, type Phrase } from '@shared/text/phrase';
import { Guest } from './guest';
import { Allowance, LIMITS } from './limits';
import type { Listener, TabSocket } from './tab-socket';

const short = z.string().max(100);
const messageSchema: z.ZodType<FromPhone> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hello'), token: short.nullable() }),
  z.strictObject({ type: z.literal('join'), proof: short, name: z.string().max(MAX_NAME_SIZE) }),
  z.strictObject({ type: z.literal('call'), id: short, name: short, input: z.unknown() }),
  z.strictObject({ type: z.literal('ping') }),
]);

function messageIn(text: string): FromPhone | undefined {
  try {
    return messageSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Only a token's hash is stored, so a copy of the stored file opens no seat. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

/** Hears every socket, and finds out whose it is: by its token, or by the code and a name. */
export class Admissions implements Listener {
  private readonly messages = new Allowance(LIMITS.messages);
  private readonly knocks = new Allowance(LIMITS.knocks);
  private readonly wrongCodes = new Allowance(LIMITS.wrongCodes);
  private readonly wrongCodesInAll = new Allowance(LIMITS.wrongCodesInAll);

  constructor(
    private readonly code: string,
    private readonly guests: Set<Guest>,
    private readonly changed: () => void,
    private readonly picturePart: (input: unknown) => PicturePart | null,
  ) {}

  receive(socket: TabSocket, text: string): void {
    const guest = this.guestOn(socket);
    const message = this.messages.spend(guest?.id ?? socket.address) ? messageIn(text) : undefined;
    if (!message) return socket.cut();
    if (message.type === 'ping') return socket.send({ type: 'pong' });
    // Pictures skip `answer`: it remembers only a few replies, and a move's must not be pushed out.
    if (message.type === 'call' && message.name === PICTURE_CALL && guest?.isAdmitted)
      return socket.send({
        type: 'reply',
        id: message.id,
        reply: { ok: true, value: this.picturePart(message.input) },
      });
    if (message.type === 'call') return void guest?.answer(socket, message.id, message.name, message.input);
    if (message.type === 'hello') this.greet(socket, message.token);
    else if (!guest) this.join(socket, message.proof, message.name);
  }

  lose(socket: TabSocket): void {
    const guest = this.guestOn(socket);
    guest?.detach(socket);
    if (guest) this.changed();
  }

  private guestOn(socket: TabSocket): Guest | undefined {
    return [...this.guests].find(({ sockets }) => sockets.has(socket));
  }

  private greet(socket: TabSocket, token: string | null): void {
    // A tab greets again when another tab has been given a new token.
    this.lose(socket);
    const hash = token && hashOf(token);
    const guest = [...this.guests].find(({ tokenHash }) => tokenHash === hash);
    if (!guest) return this.turnAway(socket, null);
    guest.attach(socket);
    this.changed();
  }

  private join(socket: TabSocket, proof: string, name: string): void {
    const problem = this.codeProblem(socket, proof) ?? nameProblem(name) ?? this.roomProblem(socket);
    if (problem) return this.turnAway(socket, problem);
    const token = randomBytes(32).toString('base64url');
    const guest = new Guest(randomUUID(), this.unusedName(name.trim()), hashOf(token));
    this.guests.add(guest);
    socket.send({ type: 'token', token });
    guest.attach(socket);
    this.changed();
  }

  /** Past the limit even the right code is refused, or guessing could go on. */
  private codeProblem({ address, handshakeHash }: TabSocket, proof: string): Message | null {
    if (!this.wrongCodes.has(address) || !this.wrongCodesInAll.has()) return msg('phones.tooManyCodes');
    if (proof === proofOf(this.code, handshakeHash)) return null;
    this.wrongCodes.spend(address);
    this.wrongCodesInAll.spend();
    return msg('phones.wrongCode');
  }

  /** Makes room, if need be, by forgetting one who asked and went away. */
  private roomProblem({ address }: TabSocket): Message | null {
    if (!this.knocks.spend(address)) return msg('phones.askedTooOften');
    const waiting = [...this.guests].filter(({ isAdmitted }) => !isAdmitted);
    if (waiting.length < LIMITS.waitingGuests) return null;
    const gone = waiting.find(({ sockets }) => sockets.size === 0);
    return gone && this.guests.delete(gone) ? null : msg('phones.tooManyWaiting');
  }

  /** The host must be able to tell two phones apart. */
  private unusedName(name: string): string {
    const taken = [...this.guests].map((guest) => nameKey(guest.name));
    let unused = name;
    for (let number = 2; taken.includes(nameKey(unused)); number++) unused = `${name} (${number})`;
    return unused;
  }

  private turnAway(socket: TabSocket, problem: Phrase | null): void {
    socket.send({ type: 'admission', admission: { status: 'stranger', problem } });
  }
}
