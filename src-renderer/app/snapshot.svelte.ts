/** Svelte's state is made of proxies, which cannot cross IPC. */
export function snapshot<T>(value: T): T {
  return $state.snapshot(value) as T;
}
