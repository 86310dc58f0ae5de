// Loaded before the app: prints each dialog, and presses its first button on each byte of input.
// It prints a relaunch in place of making it.
// eslint-disable-next-line @typescript-eslint/no-require-imports, no-undef
const { dialog } = require('electron');

dialog.showMessageBox = (...args) => {
  console.log(JSON.stringify(args.at(-1).detail));
  const { read } = globalThis.process.getBuiltinModule('node:fs');
  return new Promise((answer) => read(0, new Uint8Array(1), () => answer({ response: 0 })));
};
const childProcess = globalThis.process.getBuiltinModule('node:child_process');
childProcess.spawn = () => {
  console.log('relaunch');
  return { unref() {} };
};
