import { app, dialog, type MessageBoxOptions } from 'electron';
import { Refused } from '@shared/data/refusal';
import { msg, type Key, type Phrase } from '@shared/text/phrase';
import { messageOf } from '../../files/errors';
import { remedyFor } from '../../store/errors';
import { say, t } from '../text';
import { mainWindow } from '../windows';

type ButtonIn<K> = K extends `dialogs.button.${infer Name}` ? Name : never;

interface Wording {
  type: MessageBoxOptions['type'];
  message: Phrase;
  /** Its paragraphs. */
  detail: Phrase[];
}

/** Asks in one of the system's own dialogs. The first choice is the default; Escape gives the last. */
export async function choose<const Choice extends ButtonIn<Key>>(
  { type, message, detail }: Wording,
  buttons: Choice[],
): Promise<Choice> {
  const options = {
    type,
    title: app.name,
    message: say(message),
    detail: detail.map(say).join('\n\n'),
    buttons: buttons.map((button: ButtonIn<Key>) => t(`dialogs.button.${button}`)),
    defaultId: 0,
    cancelId: buttons.length - 1,
    noLink: true,
  };
  const window = mainWindow();
  // On Linux the answer is not delivered until something else wakes the event loop.
  const wakeUps = setInterval(() => undefined, 100);
  const { response } = await (window
    ? dialog.showMessageBox(window, options)
    : dialog.showMessageBox(options));
  clearInterval(wakeUps);
  return buttons[response];
}

export async function tell(wording: Wording): Promise<void> {
  await choose(wording, ['ok']);
}

export function explain(error: unknown): Phrase {
  return error instanceof Refused ? error.refusal.message : (remedyFor(error) ?? messageOf(error));
}

/** Exits without saving or closing anything. The promise never settles, so the caller goes no further. */
export function quitNow(): Promise<never> {
  app.exit(0);
  return new Promise(() => undefined);
}

/** Says why the games cannot be opened, and returns when the person wants another try. */
export async function offerRetry(error: unknown): Promise<void> {
  const choice = await choose(
    {
      type: 'error',
      message: msg('dialogs.cannotOpen'),
      detail: [explain(error), msg('dialogs.unchanged', { folder: app.getPath('userData') })],
    },
    error instanceof Refused ? ['quit'] : ['tryAgain', 'quit'],
  );
  if (choice === 'quit') await quitNow();
}
