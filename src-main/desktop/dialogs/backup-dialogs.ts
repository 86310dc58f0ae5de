import { basename } from 'node:path';
import { Refused } from '@shared/data/refusal';
import { someNames } from '@shared/workshop/mana-only';
import { msg, sentences, type Message } from '@shared/text/phrase';
import { backupFolder } from '../../store/backups';
import { isDamage } from '../../store/errors';
import { MADE_KINDS, replacedBy } from '../../store/replaced-work';
import type { Contents } from '../../store/snapshot';
import type { Vault } from '../../store/vault';
import { desktop, say, t } from '../text';
import { askWhatToOpen, askWhereToSave } from './file-dialogs';
import { choose, explain, tell } from './questions';
import { mainWindow } from '../windows';

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(desktop.language.dateLocale, {
    dateStyle: 'long',
    timeStyle: 'short',
  });
}

export function describeContents({ games, deleted, lastPlayedAt }: Contents): Message {
  return msg('dialogs.backup.contents', {
    games,
    deleted,
    when: lastPlayedAt === null ? '' : dateAndTime(lastPlayedAt),
  });
}

export async function reportingFailure(message: Message, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(message.key, error);
    await tell({ type: 'error', message, detail: [explain(error)] });
  }
}

export async function backUpTo(vault: Vault): Promise<void> {
  const window = mainWindow();
  if (!window) return;
  // Swedish writes the local date year first, which sorts.
  const name = `Coloris Arcanum ${new Date().toLocaleDateString('sv')}.sqlite`;
  const path = await askWhereToSave(window, {
    purpose: 'backups',
    title: t('dialogs.backup.title'),
    name,
    kind: t('dialogs.backup.files'),
  });
  if (path === null) return;
  const contents = await vault.copyTo(path);
  await tell({
    type: 'info',
    message: msg('dialogs.backup.made'),
    detail: [msg('dialogs.backup.holds', { contents: describeContents(contents) }), path],
  });
}

/** A line for each kind of the user's own work that a restore would take away. */
function describeReplaced(backup: string, current: string): Message[] {
  try {
    const replaced = replacedBy(backup, current);
    const lines = MADE_KINDS.flatMap((kind) =>
      (['lost', 'changed'] as const)
        .filter((fate) => replaced[kind][fate].length > 0)
        .map((fate) => msg(`dialogs.restore.${fate}`, { kind, names: someNames(replaced[kind][fate]) })),
    );
    const kept = lines.length > 0 ? lines : [msg('dialogs.restore.allKept')];
    return [msg('dialogs.restore.decks', { count: replaced.deck.inBackup }), ...kept];
  } catch (error) {
    // A damaged database must not prevent the restore that would mend it.
    if (!isDamage(error)) throw error;
    return [msg('dialogs.restore.notCompared')];
  }
}

/** Asks for a backup and stages it. True if the person then agrees to restore it. */
export async function chooseBackup(vault: Vault): Promise<boolean> {
  const window = mainWindow();
  if (!window) return false;
  const [path] = await askWhatToOpen(window, {
    purpose: 'backups',
    title: t('dialogs.restore.title'),
    filter: { name: t('dialogs.backup.files'), extensions: ['sqlite'] },
    startIn: backupFolder(vault.file),
  });
  if (!path) return false;
  const contents = await vault.stage(path).catch((cause: unknown) => {
    throw isDamage(cause) ? new Refused(msg('dialogs.restore.notABackup'), { cause }) : cause;
  });
  const holds = msg('dialogs.holds', { contents: describeContents(contents) });
  const [decks, ...losses] = describeReplaced(path, vault.file);
  const choice = await choose(
    {
      type: 'question',
      message: msg('dialogs.restore.question', { file: basename(path) }),
      detail: [[sentences([holds, decks]), ...losses].map(say).join('\n'), msg('dialogs.restore.replaces')],
    },
    ['restore', 'cancel'],
  );
  return choice === 'restore';
}
