<!-- @component Shares with their 95% intervals, as a table whose middle column is the chart. -->
<script lang="ts">
  import type { Color } from '@shared/game/colors';
  import { say, t } from '../../app/text';
  import ColorSymbol from '../../cards/ColorSymbol.svelte';
  import { differs, inWords, percent, type Pair } from './figures';
  import Mark from './Mark.svelte';
  import { shareScale, TICKS } from './scale';

  interface Props {
    label: string;
    rows: Pair[];
    compared: boolean;
    /** Where to draw the line of no advantage. */
    even?: number;
    /** Each row's color, if the rows are of colors. */
    colors?: readonly Color[];
  }

  const { label, rows, compared, even, colors = [] }: Props = $props();
  const sides = $derived(compared ? (['deck', 'other'] as const) : (['deck'] as const));
  const across = $derived(
    shareScale(Math.max(0, ...rows.flatMap((row) => sides.map((of) => row[of]?.high ?? 0)))),
  );
  const ticks = $derived(across.ticks(TICKS));
  const x = (share: number): string => `${100 * across(share)}%`;
</script>

<table class="minor" aria-label={label}>
  <thead>
    <tr>
      <td class="label"></td>
      <td class="plot">
        <div class="scale">
          <svg aria-hidden="true">
            {#each ticks as rate (rate)}<text x={x(rate)} y="75%">{t('lab.percent', { rate })}</text>{/each}
          </svg>
        </div>
      </td>
      {#each sides as of (of)}<th scope="col" class={of}>{t(`lab.column.${of}`)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row, index (index)}
      <tr>
        <th scope="row" class="one-line" title={row.label}>
          {#if colors[index]}<ColorSymbol color={colors[index]} />{/if}
          {row.label}
        </th>
        <td class="plot">
          <svg aria-hidden="true">
            {#each ticks as tick (tick)}<line class="tick" x1={x(tick)} x2={x(tick)} y2="100%" />{/each}
            {#if even}<line class="even" x1={x(even)} x2={x(even)} y2="100%" />{/if}
            {#each sides as of, place (of)}
              {const share = $derived(row[of])}
              {#if share}<Mark {of} {share} {x} y={compared ? `${32 + 38 * place}%` : '50%'} />{/if}
            {/each}
          </svg>
        </td>
        {#each sides as of (of)}
          {const share = $derived(row[of])}
          <td class={of} title={share ? say(inWords(share)) : t('lab.noGames')}>
            {of === 'deck' && differs(row) ? '*' : ''}{share ? percent(share) : '–'}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0;
    font-weight: 400;
    text-align: left;
  }
  .label {
    width: var(--label-width, 5.8em);
  }
  .plot {
    padding: 0 0.7em 0 0.4em;
  }
  .plot svg {
    display: block;
    width: 100%;
    height: var(--row-height, 1.6em);
    overflow: visible;
  }
  th :global(svg) {
    margin-right: 0.15em;
  }
  text {
    fill: var(--ink-soft);
    font-size: var(--text-xs);
    text-anchor: middle;
  }
  .scale {
    container-type: inline-size;
  }
  @container (width < 9em) {
    text:nth-of-type(even) {
      display: none;
    }
  }
  .tick {
    stroke: var(--line);
  }
  .even {
    stroke: var(--ink);
    stroke-dasharray: 2 3;
  }
  .deck,
  .other {
    width: var(--figure-width, 3.1em);
    text-align: right;
    white-space: nowrap;
  }
  .deck {
    color: var(--gold);
    font-weight: 700;
  }
  .other {
    color: var(--ink-soft);
  }
</style>
