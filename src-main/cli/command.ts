import type { Phrase } from '@shared/text/phrase';

/** How the person started the command line, for usage lines. */
export const PROGRAM = process.env.npm_lifecycle_event === 'cli' ? 'npm run -s cli --' : 'coloris-arcanum';

export interface Command {
  /** One line for the list of commands. */
  summary: Phrase;
  usage: Phrase;
  /** Returns the exit code. A Refused is printed as one line and exits with 2. */
  run(args: string[]): number | Promise<number>;
}
