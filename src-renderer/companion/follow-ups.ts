import { isSameFace, kindOf } from '@shared/cards';
import type { Color } from '@shared/colors';
import type { CompanionMoveOf } from '@shared/companion/moves';
import { stops } from '@shared/effects';
import { facesOfType, wardsOf } from './cards';
import { defend } from './one-tap';
import type { Session } from './session.svelte';
import CaptureSheet from './sheets/CaptureSheet.svelte';
import CataclysmSheet from './sheets/CataclysmSheet.svelte';
import LossSheet from './sheets/LossSheet.svelte';

interface FollowUp {
  text: string;
  key?: string;
  /** It only saves taps, so a narrow bar leaves it out. */
  isShortcut?: boolean;
  /** Shown as a shield of this color, and not in words. */
  ward?: Color;
  run(): unknown;
}

/** Of each kind, so that the bar keeps room for what was paid. */
const MOST_SHORTCUTS = 2;

/** While the attacker has a play left for one. */
function enhancements(session: Session, move: CompanionMoveOf<'attack'>): FollowUp[] {
  if (move.power !== null || (session.isReferee && session.screen.upNext !== move.seat)) return [];
  return facesOfType(session.screen, 'amplify', 'echo').map((card) => ({
    text: `+ ${card.name}`,
    isShortcut: true,
    run: () => session.revise({ ...move, enhancements: [...move.enhancements, card] }),
  }));
}

/** The targets' set-up wards whose strength is known. */
function setUpWards(session: Session, move: CompanionMoveOf<'attack'>): FollowUp[] {
  const known = facesOfType(session.screen, 'ward');
  const targets = move.target === null ? session.seats.filter((seat) => seat !== move.seat) : [move.target];
  return targets.flatMap((seat) =>
    wardsOf(session.screen.table, seat).flatMap(({ id, card }) => {
      if (card.effect.type !== 'ward' || !known.some((ward) => isSameFace(ward, card))) return [];
      const run = async (): Promise<void> => {
        await session.revise({ ...move, atOnce: false });
        const { move: entered, debts } = session.screen;
        const debt = debts.findLast((open) => open.seat === seat && open.cause === 'attack');
        if (debt && entered?.type === 'attack' && !entered.atOnce) await defend(session, debt.id, id, null);
      };
      return {
        text: `${session.names[seat]} defends with ${card.name}`,
        isShortcut: true,
        ward: card.effect.color,
        run,
      };
    }),
  );
}

/** The ways to change what the last step assumed. */
export function followUps(session: Session): FollowUp[] {
  const { move, events, faces, table } = session.screen;
  if (!move || table.result || session.correction) return [];
  if (!session.mayEnterFor('seat' in move ? move.seat : session.seat)) return [];
  const change = (how: Parameters<Session['revise']>[0], text = 'Change payment'): FollowUp => ({
    text,
    key: 'v',
    run: () => session.revise(how),
  });
  const paid = events.flatMap((event) => (event.type === 'paid' ? event.cards : []));
  const payment =
    'atOnce' in move && move.atOnce && paid.length > 0 ? [change({ ...move, atOnce: false })] : [];

  switch (move.type) {
    case 'capture': {
      const { seat, card, color, answers } = move;
      const edit = change(() => session.open(CaptureSheet, { seat, card, color }));
      if (typeof card === 'number') return [edit];
      return [
        { text: 'Only conjured', run: () => session.revise({ type: 'conjure', seat, card, answers }) },
        edit,
      ];
    }
    case 'attack': {
      if (!move.atOnce) return [];
      const ask = (): unknown => {
        session.defending = move.target;
        return session.revise({ ...move, atOnce: false });
      };
      return [
        ...enhancements(session, move).slice(0, MOST_SHORTCUTS),
        ...setUpWards(session, move).slice(0, MOST_SHORTCUTS),
        { text: 'Defend', key: 'd', run: ask },
        ...payment,
      ];
    }
    case 'defend':
      return payment;
    case 'cast': {
      const reactions =
        move.target === null || move.stoppedBy
          ? []
          : faces.filter(({ effect }) => stops(effect, kindOf(move.card)));
      const stop = reactions.slice(0, 2).map((stoppedBy, index) => ({
        text: `Stopped by ${stoppedBy.name}`,
        key: index === 0 ? 'd' : undefined,
        run: () => session.revise({ ...move, stoppedBy, lost: null, unveiled: [] }),
      }));
      const isBuilt = (move.stoppedBy ?? move.card).effect.type === 'built';
      const hasLosses = events.some(
        (event) =>
          (event.type === 'paid' && event.to === null) ||
          (move.stoppedBy && ['lost', 'took', 'returned'].includes(event.type)),
      );
      const losses =
        isBuilt && hasLosses
          ? [change(() => session.open(LossSheet, { move }), 'Change the losses')]
          : payment;
      return [...stop, ...losses];
    }
    case 'cataclysm':
      return paid.length > 0 && move.card.effect.type !== 'tableOnly'
        ? [change(() => session.open(CataclysmSheet, { card: move.card }), 'Change the losses')]
        : [];
    default:
      return [];
  }
}
