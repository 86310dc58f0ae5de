<!-- @component Why a deck and house rules cannot be played. -->
<script lang="ts">
  import type { Refusal } from '@shared/data/refusal';
  import Notice from '../ui/Notice.svelte';

  const { problems }: { problems: readonly Refusal[] } = $props();
</script>

{#if problems.length > 0}
  <div class="stack minor long-words">
    {#each problems as problem, index (index)}<Notice {...problem} />{/each}
  </div>
{/if}

<style>
  div {
    flex: 1 1 0;
    gap: 0.4rem;
    align-content: center;
  }
</style>
