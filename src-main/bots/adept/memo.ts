/** Numbers that are worked out at most once in each look at the table. */
export class Memo {
  private readonly values: Float64Array;
  private readonly looks: Float64Array;
  private look = 1;

  constructor(size: number) {
    this.values = new Float64Array(size);
    this.looks = new Float64Array(size);
  }

  forget(): void {
    this.look++;
  }

  has(key: number): boolean {
    return this.looks[key] === this.look;
  }

  get(key: number): number {
    return this.values[key];
  }

  set(key: number, value: number): number {
    this.looks[key] = this.look;
    return (this.values[key] = value);
  }
}
