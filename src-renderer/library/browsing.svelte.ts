import type { GameFilter } from '@shared/ipc/library';

/** The filter bar's fields. An empty one narrows nothing. */
interface Fields {
  search: string;
  playerId: string;
  mode: NonNullable<GameFilter['mode']> | '';
  status: NonNullable<GameFilter['status']> | '';
  /** Days as a date field gives them: 2026-11-07. */
  from: string;
  to: string;
}

const BLANK: Fields = { search: '', playerId: '', mode: '', status: '', from: '', to: '' };

/** It outlives the screen, so that coming back from a replay finds the list as it was left. */
export const browsing = $state({ fields: { ...BLANK }, page: 0 });

export function browse(fields: Partial<Fields> = {}): void {
  browsing.fields = { ...BLANK, ...fields };
  browsing.page = 0;
}

/** Local midnight, so many days after that day. */
function midnight(day: string, later: number): number | undefined {
  const date = new Date(`${day}T00:00`);
  const time = date.setDate(date.getDate() + later);
  return Number.isNaN(time) ? undefined : Math.max(0, time);
}

export function currentFilter(): GameFilter {
  const { from, to, search, ...rest } = browsing.fields;
  const filter = {
    ...rest,
    search: search.trim(),
    from: from && midnight(from, 0),
    until: to && midnight(to, 1),
  };
  return Object.fromEntries(
    Object.entries(filter).filter(([, value]) => value !== '' && value !== undefined),
  );
}

export function isFiltered(): boolean {
  return Object.keys(currentFilter()).length > 0;
}
