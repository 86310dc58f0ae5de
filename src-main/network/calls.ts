// Everything that a phone may ask. Each call is the window's own, with the same schema.
import { parsePayload, type Answer, type Call, type Parsed } from '@shared/ipc/call';
import { companionCalls } from '@shared/ipc/companion';
import { digitalCalls } from '@shared/ipc/digital';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { verdictOn } from '../games/companion/ask';
import type { CompanionConnection } from '../games/companion/connection';
import { historyOf } from '../games/companion/history';
import { logOf } from '../games/companion/log';
import type { DigitalConnection } from '../games/digital/connection';
import type { ConnectedGame } from '../games/connected-game';

type Allowed<Calls extends Record<string, Call>, Connection> = {
  [Name in keyof Calls]?: (connection: Connection, input: Parsed<Calls[Name]>) => Answer<Calls[Name]>;
};

function seated(connection: DigitalConnection): DigitalConnection {
  if (connection.seats.length === 0) throw new Refused(msg('phones.onlyPlayers'));
  return connection;
}

const DIGITAL: Allowed<typeof digitalCalls, DigitalConnection> = {
  'digital.begin': (connection) => seated(connection).host.begin(),
  'digital.skip': (connection, { once }) => seated(connection).host.skip(once),
  'digital.move': (connection, { revision, seat, move }) => connection.move(revision, seat, move),
  'digital.preview': (connection, { revision, seat, move }) => connection.preview(revision, seat, move),
  'digital.remedies': (connection, { revision, seat }) => connection.remedies(revision, seat),
  'digital.hint': (connection, { revision }) => connection.hint(revision),
  'digital.undo': (connection, { revision }) => connection.undo(revision),
  'digital.redo': (connection, { revision }) => connection.redo(revision),
};

const COMPANION: Allowed<typeof companionCalls, CompanionConnection> = {
  'companion.move': (connection, request) => connection.move(request),
  'companion.preview': (connection, { move }) => connection.preview(move),
  'companion.undo': (connection, { revision, draft }) => connection.undo(revision, draft),
  'companion.redo': (connection, { revision }) => connection.redo(revision),
  'companion.ways': (connection, { entry }) => connection.ways(entry),
  'companion.correct': (connection, request) => connection.correct(request),
  'companion.draft': (connection, { draft, action }) => connection.actOnDraft(draft, action),
  'companion.ask': (_connection, asking) => verdictOn(asking),
  'companion.log': ({ host }) => logOf(host.journal),
  'companion.history': ({ host }, { seat, color }) => historyOf(host.journal, seat, color),
};

type Handler = (connection: ConnectedGame['connection'], input: unknown) => unknown;

/** Throws Refused for any other call, and for any other game than the open one. */
export function answerPhone({ mode, connection }: ConnectedGame, name: string, payload: unknown): unknown {
  const allowed = (mode === 'digital' ? DIGITAL : COMPANION) as Record<string, Handler>;
  if (!Object.hasOwn(allowed, name)) throw new Refused(msg('phones.onlyHost'));
  const calls: Record<string, Call> = mode === 'digital' ? digitalCalls : companionCalls;
  const input = parsePayload(calls[name], payload) as { gameId?: string };
  if ('gameId' in input && input.gameId !== connection.host.journal.header.id)
    throw new Refused(msg('requests.notOpen'));
  return allowed[name](connection, input);
}
