export interface Figure {
  /** Its key in the JSON output. */
  id: string;
  label: string;
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
}

/** What each `name.bench.ts` exports. */
export interface Section {
  measure(): Promise<Figure[]>;
}

export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

/** Milliseconds for each of `runs` calls. */
export function timings(runs: number, work: (run: number) => unknown): number[] {
  return Array.from({ length: runs }, (_, run) => {
    const start = performance.now();
    work(run);
    return performance.now() - start;
  });
}
