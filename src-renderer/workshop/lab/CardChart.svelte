<!-- @component How often players won with each card, best first. -->
<script lang="ts">
  import type { LabReport } from '@shared/workshop/lab';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import ShareChart from './ShareChart.svelte';

  const { deck, other }: Pick<LabReport, 'deck' | 'other'> = $props();
  const AT_EACH_END = 6;
  let measure = $state<'drawn' | 'used'>('drawn');
  let showsAll = $state(false);

  const rows = $derived(
    deck.cards
      .map((card) => ({
        label: card.name,
        deck: card[measure],
        other: other?.cards.find(({ name }) => name === card.name)?.[measure],
      }))
      .sort((a, b) => (b.deck?.rate ?? -1) - (a.deck?.rate ?? -1)),
  );
  const ranked = $derived(rows.filter((row) => row.deck));
  const isLong = $derived(ranked.length > 2 * AT_EACH_END);
  const shown = $derived(
    isLong && !showsAll ? ranked.toSpliced(AT_EACH_END, ranked.length - 2 * AT_EACH_END) : rows,
  );
</script>

<div class="controls">
  <Choice
    label="Count players who"
    options={[
      ['drawn', 'Drew it'],
      ['used', 'Used it'],
    ]}
    bind:value={measure}
  />
  <p class="soft">
    {#if measure === 'drawn'}
      How often a player who drew the card won. The dotted line is an even share.
    {:else}
      How often a player who used the card won. Leaders use some cards more, so this is not proof of strength.
    {/if}
  </p>
  {#if isLong}
    <Button size="small" onclick={() => (showsAll = !showsAll)}>
      {showsAll ? 'Show best and worst' : `Show all ${rows.length}`}
    </Button>
  {/if}
</div>
<div class={['chart', { ends: isLong && !showsAll }]}>
  <ShareChart label="Wins by card" rows={shown} compared={other !== null} even={deck.evenShare} />
</div>

<style>
  .controls {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    margin: 0.3rem 0;
  }
  p {
    flex: 1;
    font-size: var(--text-sm);
    line-height: 1.15;
  }
  .chart {
    --label-width: 11em;
  }
  .ends :global(tbody tr:nth-child(6)) {
    border-bottom: 1px dashed var(--line-strong);
  }
</style>
