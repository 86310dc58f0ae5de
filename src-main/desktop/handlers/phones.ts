import { phonesCalls } from '@shared/ipc/phones';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import type { PhoneTable } from '../../network/phone-table';
import { endpoints, type Endpoints } from '../ipc';
import type { Services } from '../services';

export function start({ phones }: Services): Endpoints {
  function table(): PhoneTable {
    if (!phones.hosting) throw new Refused(msg('phones.notOpen'));
    return phones.hosting.table;
  }

  return endpoints(phonesCalls, {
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
  });
}
