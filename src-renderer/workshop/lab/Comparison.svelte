<!-- @component What differs between two sides, beside what that did to their games. -->
<script lang="ts">
  import { differencesBetween } from '@shared/workshop/differences';
  import type { Health, Side } from '@shared/workshop/lab';
  import { shiftsBetween, type Measure } from '@shared/workshop/measures';
  import Prose from '../../ui/Prose.svelte';
  import ShortList from './ShortList.svelte';

  const { before, after }: Record<'before' | 'after', Side & { health: Health }> = $props();
  const differences = $derived(differencesBetween(before, after));
  const shifts = $derived(shiftsBetween(before.health, after.health));

  const figure = ({ value, unit }: Measure): string => `${Number(value.toFixed(1))}${unit}`;
  const interval = ({ low, high, unit }: Measure): string =>
    `${low.toFixed(1)}${unit} to ${high.toFixed(1)}${unit}`;
</script>

{#snippet change(from: string, to: string)}
  <span class="soft"><Prose text={from} /> →</span> <b><Prose text={to} /></b>
{/snippet}

<section class="panel">
  <h3>What differs</h3>
  <ShortList label="What differs" items={differences} none="Only the order of the cards.">
    {#snippet item({ subject, from, to })}<bdi>{subject}</bdi>: {@render change(from, to)}{/snippet}
  </ShortList>
</section>
<section class="panel">
  <h3>What it did</h3>
  <ShortList label="What it did" items={shifts} none="Nothing that these games can tell from chance.">
    {#snippet item([was, is])}
      <span title="95% intervals: {interval(was)}, and {interval(is)}">
        {is.what}{#if is.subject}, <bdi>{is.subject}</bdi>{/if}: {@render change(figure(was), figure(is))}
      </span>
    {/snippet}
  </ShortList>
</section>

<style>
  b {
    color: var(--gold);
  }
</style>
