import { BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { parsePayload, type Answer, type Call, type Parsed } from '@shared/ipc/call';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { isOwnUrl } from './pages';
import { isOversized } from './payload-size';
import { mainWindow } from './windows';

/** A handler gets a checked payload and the window that asked. It throws Refused to say no. */
type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (input: Parsed<Calls[Name]>, window: BrowserWindow) => Answer<Calls[Name]>;
};

export interface Endpoint {
  call: Call;
  handler: (input: unknown, window: BrowserWindow) => unknown;
}

/** One area's calls, by name. */
export type Endpoints = Map<string, Endpoint>;

export function endpoints<Calls extends Record<string, Call>>(
  calls: Calls,
  handlers: NoInfer<Handlers<Calls>>,
): Endpoints {
  const handlerOf = handlers as Record<string, Endpoint['handler']>;
  return new Map(Object.entries(calls).map(([name, call]) => [name, { call, handler: handlerOf[name] }]));
}

function senderOf({ sender, senderFrame }: IpcMainInvokeEvent, call: Call): BrowserWindow {
  const window = BrowserWindow.fromWebContents(sender);
  if (!window || !senderFrame || senderFrame.parent || !isOwnUrl(senderFrame.url))
    throw new Refused(msg('requests.foreignPage'));
  if (window !== mainWindow() && !call.readOnly) throw new Refused(msg('requests.readOnly'));
  return window;
}

/** The one way in: the sender and the payload are checked before any handler runs. Throws if either is refused. */
export function dispatch(
  endpoint: Endpoint | undefined,
  event: IpcMainInvokeEvent,
  payload: unknown,
): unknown {
  if (!endpoint) throw new Refused(msg('requests.noSuchCall'));
  const { call, handler } = endpoint;
  const window = senderOf(event, call);
  if (isOversized(payload)) throw new Refused(msg('requests.tooLarge'));
  return handler(parsePayload(call, payload), window);
}
