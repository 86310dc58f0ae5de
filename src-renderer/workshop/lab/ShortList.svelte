<!-- @component The first few lines of a list, and the rest when asked. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';

  interface Props {
    label: string;
    items: Item[];
    /** Said when there are no items. */
    none: string;
    item: Snippet<[Item]>;
  }

  const { label, items, none, item }: Props = $props();
  const FEW = 5;
  let showsAll = $state(false);
  const isLong = $derived(items.length > FEW + 1);
</script>

{#if items.length === 0}
  <p class="soft">{none}</p>
{:else}
  <ul aria-label={label}>
    {#each isLong && !showsAll ? items.slice(0, FEW) : items as each, index (index)}<li>
        {@render item(each)}
      </li>{/each}
  </ul>
{/if}
{#if isLong}
  <Button size="small" look="quiet" onclick={() => (showsAll = !showsAll)}>
    {showsAll ? 'Show fewer' : `Show all ${items.length}`}
  </Button>
{/if}

<style>
  li {
    padding-block: 0.15rem;
    overflow-wrap: anywhere;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
