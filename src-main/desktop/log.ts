import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { EOL, release } from 'node:os';
import { dirname, join } from 'node:path';
import { format } from 'node:util';
import { app, shell } from 'electron';
import { english } from '@shared/text/english';
import { msg, type Message } from '@shared/text/phrase';

const MOST_BYTES = 2 ** 20;

let hasVersionLine = false;

function logFile(): string {
  return join(app.getPath('userData'), 'logs', 'arcanum.log');
}

export function versions(): Message {
  const system = `${process.platform} ${process.arch} ${release()}`;
  return msg('dialogs.about.versions', {
    app: app.getVersion(),
    electron: process.versions.electron,
    system,
  });
}

/**
 * A line that cannot be written is dropped, and the next one tries again. The `electron-log` package writes
 * no more until the next launch once its folder has been deleted, or could not be made on a full disk.
 */
function append(level: string, text: string): void {
  const file = logFile();
  const line = (level: string, text: string): string =>
    `[${new Date().toISOString()}] [${level}] ${text}${EOL}`;
  try {
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, (hasVersionLine ? '' : line('info', english.say(versions()))) + line(level, text));
    hasVersionLine = true;
    if (statSync(file).size < MOST_BYTES) return;
    renameSync(file, file.replace(/\.log$/, '.old.log'));
    hasVersionLine = false;
  } catch {
    // The console has the line already.
  }
}

/** Every error and warning, of this process or a page, also goes to the log file. */
export function startLog(): void {
  for (const level of ['error', 'warn'] as const) {
    const print = console[level];
    console[level] = (...parts: unknown[]) => {
      print(...parts);
      append(level, format(...parts));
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

export function showLog(): void {
  // Most launches write nothing, and there must be a file to show.
  append('info', 'The log was opened.');
  shell.showItemInFolder(logFile());
}
