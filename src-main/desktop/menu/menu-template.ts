import type { MenuItemConstructorOptions as Item } from 'electron';
import type { Command } from '@shared/ipc/app';
import type { Key } from '@shared/text/phrase';
import { t } from '../text';

export type Action =
  'about' | 'backUp' | 'restore' | 'showData' | 'showLog' | 'zoomIn' | 'zoomOut' | 'actualSize';

export interface MenuActions extends Record<Action, () => unknown> {
  command(name: Command): void;
}

type RoleIn<K> = K extends `menu.role.${infer Name}` ? Name : never;

const LINE: Item = { type: 'separator' };

/**
 * A shortcut that the menu shows but the page handles. macOS ignores `registerAccelerator`, but it
 * offers each key to the page first, and the menu gets only the keys that the page did not use.
 */
function pageKey(accelerator: string): Item {
  return { accelerator, registerAccelerator: false };
}

/** One of Electron's own items, whose labels it has only in English. */
function role(name: RoleIn<Key>): Item {
  return { role: name, label: t(`menu.role.${name}`) };
}

/** For the Edit menu, and for a right click on text. */
export function textItems(isEditable: boolean): Item[] {
  return isEditable ? [role('cut'), role('copy'), role('paste'), role('selectAll')] : [role('copy')];
}

/** The menu bar as each system lays it out. */
export function menuTemplate(platform: NodeJS.Platform, actions: MenuActions): Item[] {
  const isMac = platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);
  const command = (id: Command, accelerator?: string): Item => ({
    id,
    label: t(`menu.${id}`),
    accelerator,
    click: () => actions.command(id),
  });
  const action = (id: Action, accelerator?: string): Item => ({
    id,
    label: t(`menu.${id}`),
    accelerator,
    click: () => void actions[id](),
  });
  const otherKey = (item: Item, accelerator: string): Item => ({
    ...item,
    id: undefined,
    accelerator,
    visible: false,
  });

  const about = action('about');
  const settings = { ...command('settings'), ...pageKey('CmdOrCtrl+,') };
  const redo = { ...command('redo'), ...pageKey('CmdOrCtrl+Shift+Z') };
  const quit: Item = {
    role: 'quit',
    label: t(isMac ? 'menu.quitApp' : platform === 'win32' ? 'menu.exit' : 'menu.quit'),
  };
  const zoomIn = action('zoomIn', 'CmdOrCtrl+Plus');
  const zoomOut = action('zoomOut', 'CmdOrCtrl+-');

  return [
    ...onMac({
      role: 'appMenu',
      submenu: [
        about,
        LINE,
        settings,
        LINE,
        role('services'),
        LINE,
        role('hide'),
        role('hideOthers'),
        role('unhide'),
        LINE,
        quit,
      ],
    }),
    {
      label: t('menu.file'),
      submenu: [
        command('newGame', 'CmdOrCtrl+N'),
        command('newCompanion', 'CmdOrCtrl+Shift+N'),
        LINE,
        command('importGames', 'CmdOrCtrl+O'),
        command('exportGames'),
        LINE,
        action('backUp'),
        action('restore'),
        LINE,
        ...elsewhere(settings, LINE),
        { role: 'close', label: t(isMac ? 'menu.closeWindow' : 'menu.close') },
        ...elsewhere(quit),
      ],
    },
    {
      label: t('menu.edit'),
      submenu: [
        { ...command('undo'), ...pageKey('CmdOrCtrl+Z') },
        redo,
        ...(platform === 'win32' ? [otherKey(command('redo'), 'Ctrl+Y')] : []),
        LINE,
        ...textItems(true),
      ],
    },
    {
      label: t('menu.view'),
      submenu: [
        zoomIn,
        otherKey(zoomIn, 'CmdOrCtrl+='),
        otherKey(zoomIn, 'CmdOrCtrl+numadd'),
        zoomOut,
        otherKey(zoomOut, 'CmdOrCtrl+numsub'),
        action('actualSize', 'CmdOrCtrl+0'),
        LINE,
        { ...role('togglefullscreen'), ...(isMac ? {} : pageKey('F11')) },
      ],
    },
    {
      label: t('menu.go'),
      submenu: [
        command('home', 'CmdOrCtrl+1'),
        command('library', 'CmdOrCtrl+2'),
        command('players', 'CmdOrCtrl+3'),
        command('workshop', 'CmdOrCtrl+4'),
        command('challenges', 'CmdOrCtrl+5'),
        command('standings', 'CmdOrCtrl+6'),
      ],
    },
    ...onMac({ ...role('windowMenu'), submenu: [role('minimize'), role('zoom'), LINE, role('front')] }),
    {
      role: 'help',
      label: t('menu.help'),
      submenu: [
        { ...command('rulebook'), ...pageKey('F1') },
        command('tutorial'),
        command('shortcuts', 'CmdOrCtrl+/'),
        LINE,
        action('showLog'),
        action('showData'),
        ...elsewhere(LINE, about),
      ],
    },
  ];
}
