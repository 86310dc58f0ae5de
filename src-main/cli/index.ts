import { basename } from 'node:path';
import { Refused } from '@shared/refusal';
import type { Command } from './command';

const COMMANDS = new Map(
  Object.entries(import.meta.glob<Command>('./*.command.ts', { eager: true, import: 'command' })).map(
    ([file, command]) => [basename(file, '.command.ts'), command],
  ),
);

const OVERVIEW = [
  'Usage: npm run -s cli -- COMMAND [--help]',
  '',
  ...[...COMMANDS].map(([name, { summary }]) => `  ${name.padEnd(10)}${summary}`),
].join('\n');

async function main([name = '--help', ...args]: string[]): Promise<number> {
  const command = COMMANDS.get(name);
  if ([name, ...args].some((arg) => arg === '--help' || arg === '-h')) {
    console.log(command?.usage ?? OVERVIEW);
    return 0;
  }
  try {
    if (!command) throw new Refused(`There is no command “${name}”.\n\n${OVERVIEW}`);
    return await command.run(args);
  } catch (error) {
    const isBadFlag =
      error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
    if (!(error instanceof Refused) && !isBadFlag) throw error;
    console.error(isBadFlag ? `${error.message}\n\n${command?.usage}` : error.message);
    return 2;
  }
}

void main(process.argv.slice(2)).then((code) => (process.exitCode = code));
