/** Bounds a search by counting its steps, so that a position always gets the same answer. */
export class Budget {
  constructor(private left: number) {}

  get isSpent(): boolean {
    return this.left < 0;
  }

  /** Says whether the search may go on. */
  spend(steps: number): boolean {
    this.left -= steps;
    return !this.isSpent;
  }
}
