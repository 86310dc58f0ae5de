const LEAST_GAP_MS = 100;

/**
 * Bots with no pauses move faster than the table can be drawn, and the page would fall ever further behind.
 * So their screens are shown a gap apart, the latest each time. One that waits for a person is shown at once.
 */
export function skim<Screen extends { automatic: boolean }>(
  show: (screen: Screen) => void,
): { take(screen: Screen): void; stop(): void } {
  let held: Screen | undefined;
  let gap: ReturnType<typeof setTimeout> | undefined;

  function stop(): void {
    clearTimeout(gap);
    gap = held = undefined;
  }

  function showNow(screen: Screen): void {
    stop();
    if (screen.automatic) gap = setTimeout(() => (held ? showNow(held) : stop()), LEAST_GAP_MS);
    show(screen);
  }

  return { take: (screen) => (screen.automatic && gap ? void (held = screen) : showNow(screen)), stop };
}
