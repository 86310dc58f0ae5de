// Loaded before either app. Prints the window's size once its page has drawn a frame in which USABLE holds.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const { app } = require('electron');

const WAIT = `new Promise(function look(done) {
  requestAnimationFrame(() => (${process.env.USABLE}) ? setTimeout(done) : look(done));
})`;

app.once('browser-window-created', (_event, window) =>
  window.webContents.once('dom-ready', async () => {
    await window.webContents.mainFrame.executeJavaScript(WAIT);
    console.log(`usable ${window.getSize().join('x')}`);
    // Long enough for the caches to be written, as they are in any real sitting.
    setTimeout(() => app.quit(), 300);
  }),
);
