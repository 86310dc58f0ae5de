// Loaded before the app: the system's dialogs wait in `globalThis.dialogs` for a test to answer them.
// eslint-disable-next-line @typescript-eslint/no-require-imports, no-undef
const { dialog, shell } = require('electron');

globalThis.dialogs = [];
globalThis.revealed = [];

for (const method of ['showMessageBox', 'showSaveDialog', 'showOpenDialog'])
  dialog[method] = (...args) => new Promise((answer) => globalThis.dialogs.push({ ...args.at(-1), answer }));
shell.showItemInFolder = (path) => globalThis.revealed.push(path);
