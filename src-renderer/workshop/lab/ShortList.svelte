<!-- @component The first few lines of a list, and the rest when asked. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { t } from '../../app/text';
  import Button from '../../ui/Button.svelte';

  interface Props {
    topic: 'flags' | 'differences' | 'shifts';
    items: Item[];
    item: Snippet<[Item]>;
  }

  const { topic, items, item }: Props = $props();
  const FEW = 5;
  let showsAll = $state(false);
  const isLong = $derived(items.length > FEW + 1);
</script>

<h3>{t(`lab.${topic}.title`)}</h3>
{#if items.length === 0}
  <p class="soft">{t(`lab.${topic}.none`)}</p>
{:else}
  <ul aria-label={t(`lab.${topic}.title`)}>
    {#each isLong && !showsAll ? items.slice(0, FEW) : items as each, index (index)}
      <li class="long-words">{@render item(each)}</li>
    {/each}
  </ul>
{/if}
{#if isLong}
  <Button size="small" look="quiet" onclick={() => (showsAll = !showsAll)}>
    {showsAll ? t('lab.showFewer') : t('lab.showAll', { count: items.length })}
  </Button>
{/if}

<style>
  li {
    padding-block: 0.15rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
</style>
