import { phonesCalls } from '@shared/ipc/phones';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import type { GuestList } from '../../network/guest-list';
import { endpoints, type Endpoints } from '../ipc';
import type { Services } from '../services';

export function start({ phones }: Services): Endpoints {
  function guests(): GuestList {
    if (!phones.hosting) throw new Refused(msg('phones.notOpen'));
    return phones.hosting.guests;
  }

  return endpoints(phonesCalls, {
    'phones.open': ({ address }) => phones.open(address),
    'phones.close': () => phones.end('close'),
    'phones.status': () => {
      phones.hosting?.lookForAdapters();
      return phones.hosting?.summary ?? null;
    },
    'phones.admit': ({ guestId, seat }) => guests().admit(guestId, seat),
    'phones.remove': ({ guestId }) => guests().remove(guestId),
    'phones.giveSeat': ({ seat, to }) => guests().giveSeat(seat, to),
    'phones.enterForAll': ({ allowed }) => guests().letEnterForAll(allowed),
  });
}
