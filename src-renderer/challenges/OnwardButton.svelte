<!-- @component On the result of a daily deal or a ladder game, the way back to it. Any other game gets `children`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ask } from '../app/ipc';
  import { go } from '../app/route.svelte';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';

  const { gameId, children }: { gameId: string; children: Snippet } = $props();
</script>

{#await ask('challenges.kindOf', { gameId }) then reply}
  {const tab = $derived(reply.ok && reply.value)}
  {#if tab}
    <Button look="primary" data-host-only onclick={() => go('Challenges', { tab })}>
      {t(`challenges.onward.${tab}`)}
    </Button>
  {:else}
    {@render children()}
  {/if}
{/await}
