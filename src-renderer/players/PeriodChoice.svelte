<script lang="ts">
  import { onMount } from 'svelte';
  import { dayOf, daysAfter, periodOf, tonight, type Period } from '@shared/data/days';
  import type { Season } from '@shared/ratings/seasons';
  import { attempt } from '../app/ipc';
  import { t } from '../app/text';

  const { onchange }: { onchange: (period: Period) => void } = $props();
  const today = dayOf(Date.now());
  let seasons = $state.raw<Season[]>([]);
  let chosen = $state('any');
  let first = $state('');
  let last = $state('');
  const during = ({ name }: Season): string => t('players.period.season', { name });
  const periods = $derived<Record<string, [label: string, period: Period]>>({
    any: [t('players.period.any'), {}],
    tonight: [t('players.period.tonight'), tonight(Date.now())],
    month: [t('players.period.month'), periodOf(daysAfter(today, -29), today)],
    year: [t('players.period.year'), periodOf(`${today.slice(0, 4)}-01-01`, today)],
    ...Object.fromEntries(seasons.map((its) => [its.id, [during(its), periodOf(its.first, its.last)]])),
    dates: [t('players.period.dates'), periodOf(first, last)],
  });

  onMount(async () => {
    seasons = (await attempt('seasons.list', null)) ?? [];
  });
</script>

<div onchange={() => onchange(periods[chosen][1])}>
  <select aria-label={t('players.period.title')} bind:value={chosen}>
    {#each Object.entries(periods) as [id, [label]] (id)}<option value={id}>{label}</option>{/each}
  </select>
  {#if chosen === 'dates'}
    <input type="date" aria-label={t('players.period.first')} bind:value={first} />
    <input type="date" aria-label={t('players.period.last')} bind:value={last} />
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.4rem;
  }
  select {
    max-width: 14em;
  }
</style>
