import { BrowserWindow, ipcMain, type IpcMainInvokeEvent } from 'electron';
import type { z } from 'zod';
import type { Call, OutputOf, Reply } from '@shared/ipc/call';
import { CALL_CHANNEL } from '@shared/ipc/channels';
import { CALLS, type CallName } from '@shared/ipc/contract';
import { Refused } from '@shared/refusal';
import { refusalFor } from '../store/trouble';
import { isOwnUrl } from './pages';
import { mainWindow } from './windows';

type Answer<Output> = [Output] extends [null] ? unknown : Output | Promise<Output>;

/** A handler gets a checked payload and the window that asked. It throws Refused to say no. */
export type Handlers<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: (
    input: z.output<Calls[Name]['input']>,
    window: BrowserWindow,
  ) => Answer<OutputOf<Calls[Name]>>;
};

function senderOf({ sender, senderFrame }: IpcMainInvokeEvent, call: Call): BrowserWindow {
  const window = BrowserWindow.fromWebContents(sender);
  if (!window || !senderFrame || senderFrame.parent || !isOwnUrl(senderFrame.url))
    throw new Refused('That page may not ask this.');
  if (window !== mainWindow() && !call.readOnly) throw new Refused('This window is read-only.');
  return window;
}

function isCallName(name: unknown): name is CallName {
  return typeof name === 'string' && Object.hasOwn(CALLS, name);
}

/** The one way in: the sender and the payload are checked before any handler runs. */
export function serveCalls(handlers: Handlers<typeof CALLS>): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, payload: unknown): Promise<Reply<unknown>> => {
    try {
      if (!isCallName(name)) throw new Refused('There is no such call.');
      const call: Call = CALLS[name];
      const window = senderOf(event, call);
      const parsed = call.input.safeParse(payload);
      if (!parsed.success) {
        const [{ path, message }] = parsed.error.issues;
        throw new Refused(`That request is malformed (${[...path, message].join(': ').slice(0, 200)}).`);
      }
      const handler = handlers[name] as (input: unknown, window: BrowserWindow) => unknown;
      return { ok: true, value: (await handler(parsed.data, window)) ?? null };
    } catch (error) {
      if (!(error instanceof Refused) || error.cause) console.error(name, error);
      return { ok: false, refusal: refusalFor(error) };
    }
  });
}
