<!-- @component How many rounds games took: bars for the tested deck, and an outline for the other. -->
<script lang="ts">
  import type { Findings, LabReport } from '@shared/workshop/lab-report';
  import { t } from '../../app/text';
  import { shareScale, TICKS } from './scale';

  const { deck, other }: LabReport = $props();
  const MOST_BARS = 30;
  const PLOT = { left: 30, top: 8, width: 330, height: 116 };

  // The last bar takes every longer game, so that one very long game does not flatten the rest.
  const longest = $derived(Math.ceil(1.3 * Math.max(deck.p95Rounds, other?.p95Rounds ?? 0)) + 1);
  const span = $derived(Math.ceil(longest / MOST_BARS));
  const bars = $derived(Math.ceil(longest / span));
  const width = $derived(PLOT.width / bars);

  function shares({ lengths, games }: Findings): number[] {
    const counts = Array<number>(bars).fill(0);
    for (const [round, count] of lengths) counts[Math.min(bars - 1, Math.floor((round - 1) / span))] += count;
    return counts.map((count) => count / games);
  }

  const ours = $derived(shares(deck));
  const theirs = $derived(other ? shares(other) : []);
  const y = $derived(shareScale(Math.max(...ours, ...theirs)).range([PLOT.height, 0]));
  const labelled = (bar: number): boolean => (bars - 1 - bar) % Math.ceil(bars / 9) === 0;
</script>

<svg viewBox="0 0 370 142" role="img" aria-label={t('lab.length.chart')}>
  <g transform="translate({PLOT.left} {PLOT.top})">
    {#each y.ticks(TICKS) as tick (tick)}
      <line x2={PLOT.width} y1={y(tick)} y2={y(tick)} />
      <text x="-4" y={y(tick) + 4} text-anchor="end">{t('lab.percent', { rate: tick })}</text>
    {/each}
    {#each ours as share, bar (bar)}
      <rect x={bar * width + 1} y={y(share)} width={width - 2} height={PLOT.height - y(share)} />
      {#if labelled(bar)}
        <text x={(bar + 0.5) * width} y={PLOT.height + 14} text-anchor="middle">
          {bar * span + 1}{bar === bars - 1 ? '+' : ''}
        </text>
      {/if}
    {/each}
    {#if other}
      {const outline = $derived(
        `M0 ${PLOT.height}${theirs.map((share) => `V${y(share)}h${width}`).join('')}`,
      )}
      <path class="halo" d={outline} /><path d={outline} />
    {/if}
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
  line {
    stroke: var(--line);
  }
  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }
  rect {
    fill: var(--gold);
  }
  path {
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.6;
  }
  .halo {
    stroke: var(--panel);
    stroke-width: 4;
  }
</style>
