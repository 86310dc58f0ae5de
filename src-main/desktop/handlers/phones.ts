import type { phonesCalls } from '@shared/ipc/phones';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import type { PhoneTable } from '../../network/phone-table';
import type { Handlers } from '../ipc';
import type { Services } from '../services';

export function phonesHandlers({ phones }: Services): Handlers<typeof phonesCalls> {
  function table(): PhoneTable {
    if (!phones.hosting) throw new Refused(msg('phones.notOpen'));
    return phones.hosting.table;
  }

  return {
    'phones.open': ({ address }) => phones.open(address),
    'phones.close': () => phones.end('close'),
    'phones.table': () => {
      phones.hosting?.lookForAdapters();
      return phones.hosting?.summary ?? null;
    },
    'phones.admit': ({ guestId, seat }) => table().admit(guestId, seat),
    'phones.remove': ({ guestId }) => table().remove(guestId),
    'phones.giveSeat': ({ seat, to }) => table().giveSeat(seat, to),
    'phones.enterForAll': ({ allowed }) => table().letEnterForAll(allowed),
  };
}
