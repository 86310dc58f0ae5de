import { release } from 'node:os';
import { join } from 'node:path';
import { app, shell } from 'electron';
import type { NodeLogger } from 'electron-log';

let loading: Promise<NodeLogger> | undefined;

function logFile(): string {
  return join(app.getPath('userData'), 'logs', 'arcanum.log');
}

export function versions(): string {
  return `Version ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${process.arch} ${release()}`;
}

/** Loaded with the first line, which most launches never write. */
async function load(): Promise<NodeLogger> {
  // The Node build, since the Electron one adds a preload script and an IPC channel of its own.
  const { default: log } = await import('electron-log/node');
  log.transports.console.level = false;
  log.transports.file.resolvePathFn = logFile;
  log.info(versions());
  return log;
}

function logger(): Promise<NodeLogger> {
  return (loading ??= load());
}

/** Every error and warning, of this process or a page, also goes to the log file. */
export function startLog(): void {
  for (const level of ['error', 'warn'] as const) {
    const print = console[level];
    console[level] = (...parts: unknown[]) => {
      print(...parts);
      logger().then((log) => log[level](...parts), print);
    };
  }
  process.on('uncaughtExceptionMonitor', (error) => console.error(error));
  process.on('unhandledRejection', (reason) => console.error('Unhandled rejection:', reason));
  app.on('web-contents-created', (_event, contents) =>
    contents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
      if (level === 'error') console.error(`Page: ${message.slice(0, 2000)} (${sourceId}:${lineNumber})`);
    }),
  );
}

export async function showLog(): Promise<void> {
  await logger();
  shell.showItemInFolder(logFile());
}
