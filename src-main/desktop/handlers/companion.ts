import { clipboard, type BrowserWindow } from 'electron';
import type { CompanionScreen } from '@shared/companion/screen';
import type { companionCalls } from '@shared/ipc/companion';
import { Refused } from '@shared/refusal';
import { historyOf, logOf } from '../../games/companion/history';
import { LiveTable } from '../../games/companion/live-table';
import { companionMode, type CompanionJournal } from '../../games/companion/mode';
import { forgetProfile, listProfiles } from '../../games/companion/profiles';
import { forgetRuling, rulingsFor } from '../../games/companion/rulings';
import { screenOf } from '../../games/companion/screen';
import { lastCompanionSetup, startCompanionGame, startCompanionRematch } from '../../games/companion/setup';
import { Journal } from '../../games/journal';
import type { Handlers } from '../ipc';
import type { Services } from '../services';
import { keepDisplayAwake, showScoreboard, whenPageGoes } from './companion-display';

export function companionHandlers(services: Services): Handlers<typeof companionCalls> {
  let open: { table: LiveTable; stopWatching: () => void } | null = null;

  function isOpen(gameId: string): boolean {
    return open?.table.journal.header.id === gameId;
  }

  function live(gameId: string): LiveTable {
    if (!open || !isOpen(gameId)) throw new Refused('That game is not open.');
    return open.table;
  }

  function journalOf(gameId: string): CompanionJournal {
    return isOpen(gameId) ? live(gameId).journal : Journal.open(services.store, companionMode, gameId);
  }

  function publish(screen: CompanionScreen): void {
    keepDisplayAwake(screen.table.result === null);
    services.publish('companion.screen', screen);
  }

  function close(): void {
    open?.stopWatching();
    open = null;
    keepDisplayAwake(false);
  }

  function openGame(gameId: string, window: BrowserWindow): CompanionScreen {
    const table = new LiveTable(services.store, gameId, publish);
    close();
    open = { table, stopWatching: whenPageGoes(window, close) };
    const screen = screenOf(table.journal);
    publish(screen);
    return screen;
  }

  services.closing.addEventListener('abort', close);

  return {
    'companion.lastSetup': () => lastCompanionSetup(services.store),
    'companion.profiles': () => listProfiles(services.store),
    'companion.forgetProfile': ({ id }) => forgetProfile(services.store, id),
    'companion.start': ({ underWay, ...setup }) => startCompanionGame(services.store, setup, underWay),
    'companion.rematch': ({ gameId }) => startCompanionRematch(services.store, gameId),
    'companion.open': ({ gameId }, window) => openGame(gameId, window),
    'companion.close': ({ gameId }) => void (isOpen(gameId) && close()),
    'companion.watch': ({ gameId }) => screenOf(journalOf(gameId)),
    'companion.openScoreboard': ({ gameId }, window) =>
      showScoreboard(live(gameId).journal.header.id, window),
    'companion.enter': ({ gameId, revision, report }) => live(gameId).enter(revision, report),
    'companion.preview': ({ gameId, revision, entry }) => live(gameId).preview(revision, entry),
    'companion.undo': ({ gameId, revision }) => live(gameId).undo(revision),
    'companion.redo': ({ gameId, revision }) => live(gameId).redo(revision),
    'companion.log': ({ gameId }) => logOf(journalOf(gameId)),
    'companion.history': ({ gameId, seat, color }) => historyOf(journalOf(gameId), seat, color),
    'companion.rulings': ({ gameId }) => rulingsFor(services.store, journalOf(gameId)),
    'companion.forgetRuling': ({ id }) => forgetRuling(services.store, id),
    'companion.copyRuling': async ({ gameId, id }) => {
      const { thisGame, earlier } = rulingsFor(services.store, journalOf(gameId));
      const ruling = [...thisGame, ...earlier].find((kept) => kept.id === id);
      if (!ruling) throw new Refused('That ruling is no longer kept.');
      await clipboard.writeText(ruling.report);
    },
  };
}
