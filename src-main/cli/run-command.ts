import { basename } from 'node:path';
import { Refused } from '@shared/data/refusal';
import { english } from '@shared/text/english';
import { msg } from '@shared/text/phrase';
import { version } from '../../package.json';
import { codeOf, messageOf } from '../files/errors';
import { PROGRAM, type Command } from './command';

const COMMANDS = new Map(
  Object.entries(import.meta.glob<Command>('./*.command.ts', { eager: true, import: 'command' })).map(
    ([file, command]) => [basename(file, '.command.ts'), command],
  ),
);

const OVERVIEW = [
  english.t('commands.usage', { program: PROGRAM }),
  '',
  ...[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)}${english.say(summary)}`),
  ...(PROGRAM.startsWith('npm') ? [] : ['', english.t('commands.opensApp')]),
].join('\n');

/** Gives the exit code. */
export async function runCommand([name = '--help', ...args]: string[]): Promise<number> {
  // The reader may stop early, as `head` does.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  if (name === '--version') {
    console.log(version);
    return 0;
  }
  const command = COMMANDS.get(name);
  const usage = command ? english.say(command.usage) : OVERVIEW;
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(usage);
    return 0;
  }
  try {
    if (!command) throw new Refused(msg('commands.unknown', { name, overview: OVERVIEW }));
    return await command.run(args);
  } catch (error) {
    if (error instanceof Refused) console.error(english.say(error.refusal.message));
    else if (codeOf(error).startsWith('ERR_PARSE_ARGS')) console.error(`${messageOf(error)}\n\n${usage}`);
    else throw error;
    return 2;
  }
}
