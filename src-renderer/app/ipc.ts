import type { Reply } from '@shared/ipc/call';
import type { Bridge, CallInput, CallName, CallOutput, Push, Pushes } from '@shared/ipc/contract';
import { snapshot } from './snapshot.svelte';
import { showRefusal } from './toasts.svelte';

const bridge = (window as unknown as { arcanum: Bridge }).arcanum;
const listeners = new Set<(push: Push) => void>();

bridge.listen((push) => listeners.forEach((listener) => listener(push)));

/** Asks the main process. A refusal comes back as a value. */
export function ask<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<Reply<CallOutput<Name>>> {
  return bridge.call(name, snapshot(input));
}

/** Asks the main process. A refusal is shown to the player, and gives undefined. */
export async function attempt<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<CallOutput<Name> | undefined> {
  const reply = await ask(name, input);
  if (reply.ok) return reply.value;
  showRefusal(reply.refusal);
  return undefined;
}

/** Returns the way to stop listening, as `onMount` and `$effect` want. */
export function onPush<Name extends keyof Pushes>(
  name: Name,
  handle: (payload: Pushes[Name]) => void,
): () => void {
  const listener = (push: Push): void => {
    if (push.name === name) handle(push.payload as Pushes[Name]);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function pathOf(file: File): string {
  return bridge.pathOf(file);
}
