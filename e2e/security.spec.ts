import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { CALLS } from '../src-shared/ipc/contract';
import { ROOT } from './support/app';
import { expect, test } from './support/desktop';

const PRELOAD = join(ROOT, 'out/preload/preload.cjs');

/** The only addresses that these tests try: loopback, opened here, and counting whatever arrives. */
async function listen() {
  const arrivals: string[] = [];
  const server = createServer((_request, response) => response.end('<h1>Elsewhere</h1>'));
  server.on('connection', () => arrivals.push('tcp')).listen(0, '127.0.0.1');
  const udp = createSocket('udp4').on('message', () => arrivals.push('udp'));
  udp.bind(0, '127.0.0.1');
  await Promise.all([once(server, 'listening'), once(udp, 'listening')]);
  server.unref();
  udp.unref();
  return { arrivals, host: `127.0.0.1:${server.address().port}`, udpHost: `127.0.0.1:${udp.address().port}` };
}

test('the page is confined, and only it may call', async ({ app }) => {
  const { arrivals, host, udpHost } = await listen();
  const url = `http://${host}/`;
  const page = await app.launch();
  const home = page.url();
  const windows = () => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);

  await test.step('it is sandboxed and isolated, and sees only the bridge', async () => {
    const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(home).toMatch(/^app:\/\/arcanum\//);
    expect(
      await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window)),
    ).toEqual([]);
    expect(await page.evaluate(() => Object.keys(window.arcanum))).toEqual(['call', 'listen', 'pathOf']);
  });

  await test.step('the CSP stops scripts, styles, frames and requests', async () => {
    await page.evaluate((url) => {
      window.violated = new Set();
      document.addEventListener('securitypolicyviolation', (event) =>
        window.violated.add(event.effectiveDirective),
      );
      const add = (tag, properties) =>
        document.body.appendChild(Object.assign(document.createElement(tag), properties));
      add('script', { textContent: 'window.ran = true' });
      add('script', { src: `${url}script.js` });
      add('div', { innerHTML: `<img src="${url}image.png" onerror="window.ran = true">` });
      add('style', { textContent: 'body { display: none }' });
      add('iframe', { src: url });
      add('base', { href: url });
      setTimeout('window.ran = true');
      fetch(url).catch(() => null);
    }, url);
    await expect
      .poll(() => page.evaluate(() => [...window.violated].sort().join(' ')))
      .toBe(
        'base-uri connect-src frame-src img-src script-src script-src-attr script-src-elem style-src-elem',
      );
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });

  await test.step('it is granted no permission', async () => {
    const states = await page.evaluate(async () => {
      const names = ['notifications', 'geolocation', 'camera', 'microphone', 'clipboard-read', 'midi'];
      const checked = await Promise.all(names.map((name) => navigator.permissions.query({ name })));
      return [...checked.map(({ state }) => state), await Notification.requestPermission()];
    });
    expect(new Set(states)).toEqual(new Set(['denied']));
    expect(await app.electron.evaluate(({ session }) => session.defaultSession.isSpellCheckerEnabled())).toBe(
      false,
    );
  });

  await test.step('the scheme serves the built pages and nothing else', async () => {
    const paths = ['arcanum/', 'arcanum/../main/index.cjs', 'arcanum/..%2f..%2feslint.config.js', 'other/'];
    const statuses = await app.electron.evaluate(
      ({ net }, paths) => Promise.all(paths.map(async (path) => (await net.fetch(`app://${path}`)).status)),
      paths,
    );
    expect(statuses).toEqual([200, 404, 404, 404]);
  });

  await test.step('nothing reaches the network, even by the ways that a CSP does not cover', async () => {
    await page.evaluate(
      async ({ url, host, udpHost }) => {
        document.head.append(Object.assign(document.createElement('link'), { rel: 'preconnect', href: url }));
        const turn = { urls: `turn:${host}?transport=tcp`, username: 'a', credential: 'b' };
        const peer = new RTCPeerConnection({ iceServers: [{ urls: `stun:${udpHost}` }, turn] });
        peer.createDataChannel('');
        await peer.setLocalDescription();
        while (peer.iceGatheringState !== 'complete')
          await new Promise((changed) => (peer.onicegatheringstatechange = changed));
        peer.close();
      },
      { url, host, udpHost },
    );
    const outcome = await app.electron.evaluate(({ net }, url) => net.fetch(url).then(String, String), url);
    expect(outcome).toContain('ERR_BLOCKED_BY_CLIENT');
  });

  await test.step('another window may only read, and a foreign page not even that', async () => {
    const before = await app.rows();
    const askFrom = (address: string, name: string, input: unknown = null) =>
      app.electron.evaluate(
        async ({ BrowserWindow }, { address, preload, script }) => {
          const window = new BrowserWindow({ show: false, webPreferences: { preload } });
          await window.loadURL(address);
          const replies = await window.webContents.executeJavaScript(script);
          window.destroy();
          return replies.map((reply) => reply.refusal?.message.key ?? 'answered');
        },
        {
          address,
          preload: PRELOAD,
          script: `Promise.all([arcanum.call('app.preferences', null), arcanum.call('${name}', ${JSON.stringify(input)})])`,
        },
      );
    expect(await askFrom(home, 'app.setPreferences', { sound: false })).toEqual([
      'answered',
      'requests.readOnly',
    ]);
    expect(await askFrom('data:text/html,foreign', 'app.setPreferences', { sound: false })).toEqual(
      Array(2).fill('requests.foreignPage'),
    );
    expect(await app.rows()).toBe(before);
  });

  await test.step('the scoreboard may make no call that changes anything, and is sent no hand', async () => {
    const setup = { ...(await app.call('companion.lastSetup')), names: ['Ada', 'Bo'], underWay: true };
    const gameId = await app.call('companion.start', setup);
    await app.call('companion.open', { gameId });
    const opening = app.electron.waitForEvent('window', (opened) =>
      opened.waitForURL(/Scoreboard/).then(
        () => true,
        () => false,
      ),
    );
    await app.call('companion.openScoreboard', { gameId });
    const scoreboard = await opening;
    const writing = Object.keys(CALLS).filter((name) => !CALLS[name].readOnly);
    const refusals = await scoreboard.evaluate(async (names) => {
      window.heard = [];
      window.arcanum.listen(({ name }) => window.heard.push(name));
      const replies = await Promise.all(names.map((name) => window.arcanum.call(name, null)));
      return [...new Set(replies.map((reply) => reply.refusal?.message.key))];
    }, writing);
    expect(refusals).toEqual(['requests.readOnly']);

    await app.endOfTurn(await app.startHotSeat());
    await app.menu('shortcuts');
    await app.call('app.setPreferences', { sound: false });
    await expect.poll(() => scoreboard.evaluate(() => window.heard)).toEqual(['app.preferences']);
    await scoreboard.close();
  });

  await test.step('it opens no window and goes nowhere', async () => {
    expect(await page.evaluate((url) => window.open(url), url)).toBeNull();
    await expect.poll(windows).toBe(1);
    for (const target of [url, 'app://other/']) {
      const prevented = await app.electron.evaluate(({ BrowserWindow }, target) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        void webContents.executeJavaScript(`location.href = ${JSON.stringify(target)}`);
        return new Promise((done) =>
          webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
        );
      }, target);
      expect(prevented).toBe(true);
    }
    expect(await page.evaluate(() => location.href)).toBe(home);
  });

  expect(arrivals).toEqual([]);
  // The listener does hear what is sent to it.
  await fetch(url);
  expect(arrivals).toEqual(['tcp']);
});
