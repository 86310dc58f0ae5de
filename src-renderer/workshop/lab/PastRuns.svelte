<!-- @component Every kept run, to show, export or delete. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { PastRun } from '@shared/workshop/lab';
  import { attempt } from '../../app/ipc';
  import { clockInWords, dateInWords } from '../../library/time-words';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { LabBench } from './bench.svelte';

  const { bench, onclose }: { bench: LabBench; onclose: () => void } = $props();
  let runs = $state.raw<PastRun[]>();
  /** They go when the dialog is done with, so that a slip can be taken back. */
  const doomed = new SvelteSet<string>();

  onMount(async () => (runs = await attempt('workshop.pastRuns', null)));

  async function close(then?: () => Promise<void>): Promise<void> {
    onclose();
    for (const id of doomed) await bench.delete(id);
    await then?.();
  }
</script>

<Dialog title="Past runs" width="44rem" onclose={() => close()}>
  <ul aria-label="Past runs">
    {#each runs ?? [] as { id, startedAt, sides, games, players } (id)}
      {const isDoomed = $derived(doomed.has(id))}
      <li>
        <button
          type="button"
          disabled={isDoomed}
          aria-current={id === bench.shown?.id}
          onclick={() => close(() => bench.show(id))}
        >
          <b class="one-line"><bdi>{sides[0]}</bdi></b>
          <span class="soft">{dateInWords(startedAt)}, {clockInWords(startedAt)}</span>
          <span class="soft one-line">
            {#if sides[1]}against <bdi>{sides[1]}</bdi>{/if}
          </span>
          <span class="soft">
            {games.toLocaleString('en')}
            {games === 1 ? 'game' : 'games'} of {players} bots
          </span>
        </button>
        <Button
          look="quiet"
          icon={isDoomed ? Undo : Trash}
          label={isDoomed ? 'Keep this run' : 'Delete this run'}
          onclick={() => (isDoomed ? doomed.delete(id) : doomed.add(id))}
        />
      </li>
    {/each}
  </ul>
  {#if runs?.length === 0}<p class="soft">None yet. Every run is kept here, also one that you cancel.</p>{/if}
  {#snippet footer()}
    <Button
      icon={FileDown}
      disabled={(runs?.length ?? 0) <= doomed.size}
      onclick={() => close(() => bench.export(null))}
    >
      Export all
    </Button>
    <Button look="primary" onclick={() => close()}>Done</Button>
  {/snippet}
</Dialog>

<style>
  li {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    margin-bottom: 0.3rem;
  }
  button {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 1rem;
    min-width: 0;
    padding: 0.3rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    text-align: left;
  }
  button:hover:enabled,
  [aria-current='true'] {
    border-color: var(--gold);
  }
  button:disabled {
    opacity: 0.45;
    text-decoration: line-through;
  }
  span {
    font-size: var(--text-sm);
  }
  span:nth-child(even) {
    text-align: right;
  }
</style>
