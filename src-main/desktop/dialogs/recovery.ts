import { dirname, join } from 'node:path';
import { msg } from '@shared/text/phrase';
import { openStore, type Store } from '../../store/store';
import { isDamage } from '../../store/errors';
import type { Vault } from '../../store/vault';
import { dateAndTime, describeContents } from './backup-dialogs';
import { choose, offerRetry, quitNow } from './questions';

/** Offers the latest good backup. Gives the chosen repair, to be run once the database is closed. */
export async function offerRepair(
  vault: Vault,
  decline: 'quit' | 'notNow',
): Promise<(() => Promise<void>) | null> {
  const backup = await vault.stageLatestGood();
  const isThere = vault.size > 0;
  const choice = await choose(
    {
      type: 'warning',
      message: msg(isThere ? 'dialogs.repair.damaged' : 'dialogs.repair.missing'),
      detail: [
        backup
          ? msg('dialogs.repair.latest', { when: dateAndTime(backup.at), contents: describeContents(backup) })
          : msg('dialogs.repair.noBackup'),
        ...(isThere
          ? [msg('dialogs.repair.setAside', { folder: join(dirname(vault.file), 'damaged') })]
          : []),
      ],
    },
    [...(backup ? ['restoreBackup' as const] : []), 'startAfresh', decline],
  );
  if (choice !== 'restoreBackup') vault.unstage();
  if (choice === decline) return null;
  return async () => {
    vault.setAside();
    if (choice === 'restoreBackup') await vault.install();
    else openStore(vault.file).db.close();
  };
}

/** Opens the database. Whatever stands in the way is explained, until it is mended or the person quits. */
export async function openOrRecover(vault: Vault): Promise<Store> {
  for (;;) {
    try {
      return vault.open();
    } catch (error) {
      console.error('opening', error);
      if (!isDamage(error)) await offerRetry(error);
      else
        await offerRepair(vault, 'quit')
          .then((repair) => (repair ?? quitNow)())
          .catch(offerRetry);
    }
  }
}
