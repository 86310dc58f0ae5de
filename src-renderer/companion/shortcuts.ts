import { trickOf } from '@shared/play/companion/faces';
import type { Way } from '@shared/play/companion/offers';
import type { Seat } from '@shared/play/table';
import { attempt } from '../app/ipc';
import { useShortcuts, type Shortcut } from '../app/keys.svelte';
import { cast } from './cast';
import LogSheet from './correcting/LogSheet.svelte';
import type { Session } from './session.svelte';
import ActionsSheet from './sheets/plays/ActionsSheet.svelte';
import ArrangeSheet from './sheets/menu/ArrangeSheet.svelte';
import AskSheet from './sheets/menu/AskSheet.svelte';
import AttackSheet from './sheets/plays/AttackSheet.svelte';
import BankSheet from './sheets/plays/BankSheet.svelte';
import CallSheet from './sheets/questions/CallSheet.svelte';
import CaptureSheet from './sheets/plays/CaptureSheet.svelte';
import CataclysmSheet from './sheets/losses/CataclysmSheet.svelte';
import HistorySheet from './sheets/menu/HistorySheet.svelte';
import ParkedSheet from './sheets/losses/ParkedSheet.svelte';
import MenuSheet from './sheets/menu/MenuSheet.svelte';
import TurnSheet from './sheets/menu/TurnSheet.svelte';
import { useUndoKeys } from './undo-keys';

interface SeatAction {
  key: string;
  text: string;
  open(session: Session, seat: Seat): void;
}

function trick(type: 'steal' | 'swap'): SeatAction['open'] {
  return (session, seat) => cast(session, seat, trickOf(session.screen, type));
}

const SEAT_KEYS: SeatAction[] = [
  { key: 'b', text: 'Bank', open: (session, seat) => session.open(BankSheet, { seat }) },
  { key: 'c', text: 'Capture', open: (session, seat) => session.open(CaptureSheet, { seat }) },
  { key: 'a', text: 'Attack', open: (session, seat) => session.open(AttackSheet, { seat }) },
  { key: 'm', text: 'More', open: (session, seat) => session.open(ActionsSheet, { seat }) },
  { key: 's', text: 'Steal', open: trick('steal') },
  { key: 'w', text: 'Swap', open: trick('swap') },
  {
    key: 'k',
    text: 'Move, add or remove a card',
    open: (session, seat) => session.open(ArrangeSheet, { seat }),
  },
  {
    key: 'h',
    text: 'The pool’s history',
    open: (session, seat) => session.open(HistorySheet, { seat, color: null }),
  },
];

export function openParked(session: Session): void {
  const { payments } = session.offers;
  if (payments.length === 1) session.prompt({ type: 'payment', debt: payments[0].debt.id });
  else if (payments.length > 1) session.open(ParkedSheet, {});
}

export function useCompanionKeys(session: Session): void {
  const inPlay = (key: string, label: string, run: () => unknown): Shortcut => ({
    keys: [key],
    label,
    run: () => session.screen.table.result ?? (session.offers.seats.length > 0 && run()),
  });
  const choose = (key: string): void => {
    if (!session.mayEnterFor(Number(key) - 1)) return;
    session.seat = Number(key) - 1;
    session.announcement = `Entering for ${session.nameOf(session.seat)}.`;
  };
  const followUp = (...kinds: Way['does'][]): unknown => {
    const way = session.offers.followUps.find(({ does }) => kinds.includes(does));
    return way && session.correct(way);
  };
  useShortcuts({
    title: 'Companion',
    shortcuts: [
      { keys: [...'123456'], written: '1–6', label: 'Choose whom to enter for', run: choose },
      ...SEAT_KEYS.map(({ key, text, open }) => inPlay(key, text, () => open(session, session.seat))),
      inPlay('e', 'End the turn', () => session.offers.endTurn && session.play({ type: 'endTurn' })),
      inPlay(
        'n',
        'Correct the turn or the plays',
        () => session.isReferee && session.offers.wholeTable && session.open(TurnSheet, {}),
      ),
      inPlay('x', 'Cataclysm', () => session.open(CataclysmSheet, {})),
      inPlay('p', 'Parked payments', () => openParked(session)),
      inPlay('v', 'Change the last payment', () => followUp('changePayment', 'changeLosses')),
      inPlay('d', 'Defend against the last attack or trick', () => followUp('defend', 'stop')),
      inPlay('g', 'Call the win, or dusk', () => {
        const { calls } = session.offers;
        if (calls.length > 0) session.open(CallSheet, { calls, onclose: session.close });
      }),
      { keys: ['q'], label: 'Ask the referee', run: () => session.open(AskSheet, {}) },
      { keys: ['t'], label: 'The table’s menu', run: () => session.open(MenuSheet, {}) },
      { keys: ['l'], label: 'The log', run: () => session.open(LogSheet, {}) },
      { keys: ['f'], label: 'Full screen', run: () => void attempt('app.toggleFullScreen', null) },
    ],
  });
  useUndoKeys(session);
}
