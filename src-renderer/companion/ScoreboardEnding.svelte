<!-- @component The end of the game, over the whole scoreboard until R is pressed. -->
<script lang="ts">
  import type { Account } from '@shared/play/account';
  import type { Result } from '@shared/play/table';
  import { msg } from '@shared/text/phrase';
  import { useShortcuts } from '../app/keys.svelte';
  import Ending from '../ending/Ending.svelte';
  import Rich from '../ui/Rich.svelte';

  const { account, result, names }: { account: Account; result: Result; names: string[] } = $props();
  let isShown = $state(true);

  useShortcuts({
    title: msg('digital.result.open'),
    shortcuts: [{ keys: ['r'], label: msg('account.toggle'), run: () => (isShown = !isShown) }],
  });
</script>

{#if isShown}
  <aside>
    <div class="middle">
      <Ending {account} {result} players={names.map((name) => ({ name, bot: null }))} />
    </div>
    <p class="soft centered minor"><Rich message={msg('account.showsTable', { key: 'R' })} /></p>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    z-index: 20;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0.5rem 2rem;
    background: radial-gradient(ellipse 75% 70% at 50% 40%, var(--ground-glow), transparent) var(--ground);
  }
  /* It is read from across the room. */
  .middle {
    --largest-card: 8rem;
    --text-xs: 1rem;
    --text-sm: 1.25rem;
    align-content: safe center;
    overflow: auto;
    font-size: 1.35rem;
  }
</style>
