export interface Command {
  /** One line for the list of commands. */
  summary: string;
  usage: string;
  /** Returns the exit code. A Refused is printed as one line and exits with 2. */
  run(args: string[]): number | Promise<number>;
}
