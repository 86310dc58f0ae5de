<!-- @component How often players won with each card, best first. -->
<script lang="ts">
  import type { LabReport } from '@shared/workshop/lab-report';
  import { t } from '../../app/text';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { pairsOf } from './figures';
  import ShareChart from './ShareChart.svelte';

  const { report }: { report: LabReport } = $props();
  const MEASURES = ['drawn', 'used'] as const;
  const AT_EACH_END = 6;
  let measure = $state<'drawn' | 'used'>('drawn');
  let showsAll = $state(false);

  const rows = $derived(pairsOf(measure, report).sort((a, b) => (b.deck?.rate ?? -1) - (a.deck?.rate ?? -1)));
  const ranked = $derived(rows.filter((row) => row.deck));
  const isLong = $derived(ranked.length > 2 * AT_EACH_END);
  const shown = $derived(
    isLong && !showsAll ? ranked.toSpliced(AT_EACH_END, ranked.length - 2 * AT_EACH_END) : rows,
  );
</script>

<h3>{t('lab.cards.title')}</h3>
<div class="controls row">
  <Choice
    label={t('lab.cards.measure')}
    options={MEASURES.map((its) => [its, t(`lab.${its}.choice`)] as const)}
    bind:value={measure}
  />
  <p class="soft grow">{t(`lab.${measure}.about`)}</p>
  {#if isLong}
    <Button size="small" onclick={() => (showsAll = !showsAll)}>
      {showsAll ? t('lab.cards.showEnds') : t('lab.showAll', { count: rows.length })}
    </Button>
  {/if}
</div>
<div class={['chart', { ends: isLong && !showsAll }]}>
  <ShareChart
    label={t('lab.cards.chart')}
    rows={shown}
    compared={report.other !== null}
    even={report.deck.evenShare}
  />
</div>

<style>
  .controls {
    gap: 0.8rem;
    margin: 0.3rem 0;
  }
  .chart {
    --label-width: 11em;
  }
  .ends :global(tbody tr:nth-child(6)) {
    border-bottom: 1px dashed var(--line-strong);
  }
</style>
