import { createServer } from 'node:net';

/**
 * With the phones' usual port taken, every app picks a port of its own. Otherwise one test's table could open
 * where another's has just closed or crashed, and be reached by that one's phones.
 */
export default function takeUsualPort() {
  const server = createServer((socket) => socket.destroy()).on('error', () => null);
  server.listen(7373, '127.0.0.1').unref();
}
