<!-- @component Every kept run, to show, export or delete. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { commas, msg } from '@shared/text/phrase';
  import { sidesInShort } from '@shared/workshop/differences';
  import type { PastRun } from '@shared/workshop/lab-report';
  import { attempt } from '../../app/ipc';
  import { language, say, t } from '../../app/text';
  import { clockInWords, dateInWords } from '../../library/time-words';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import type { LabBench } from './bench.svelte';

  const { bench, onclose }: { bench: LabBench; onclose: () => void } = $props();
  let runs = $state.raw<PastRun[]>();
  /** These are deleted only when the dialog closes, so that a slip can be taken back. */
  const doomed = new SvelteSet<string>();

  onMount(async () => (runs = await attempt('workshop.pastRuns', null)));

  async function close(then?: () => Promise<void>): Promise<void> {
    onclose();
    for (const id of doomed) await bench.delete(id);
    await then?.();
  }
</script>

<Dialog title={t('lab.past.title')} width="44rem" onclose={() => close()}>
  <ul aria-label={t('lab.past.title')}>
    {#each runs ?? [] as { id, startedAt, sides, games, players } (id)}
      {const isDoomed = $derived(doomed.has(id))}
      {const [ours = msg('lab.past.damaged'), theirs] = $derived(sidesInShort(sides, language()))}
      <li class="row">
        <button
          type="button"
          disabled={isDoomed}
          aria-current={id === bench.shown?.id}
          onclick={() => close(() => bench.show(id))}
        >
          <b class="one-line">{say(ours)}</b>
          <span class="soft minor">{say(commas([dateInWords(startedAt), clockInWords(startedAt)]))}</span>
          <span class="soft one-line minor">{theirs && t('lab.past.against', { side: theirs })}</span>
          <span class="soft minor">{t('lab.past.size', { games, players })}</span>
        </button>
        <Button
          look="quiet"
          icon={isDoomed ? Undo : Trash}
          label={isDoomed ? t('lab.past.keep') : t('lab.past.delete')}
          onclick={() => (isDoomed ? doomed.delete(id) : doomed.add(id))}
        />
      </li>
    {/each}
  </ul>
  {#if runs?.length === 0}<p class="soft">{t('lab.past.none')}</p>{/if}
  {#snippet footer()}
    <Button
      icon={FileDown}
      disabled={(runs?.length ?? 0) <= doomed.size}
      onclick={() => close(() => bench.export(null))}
    >
      {t('lab.past.exportAll')}
    </Button>
    <Button look="primary" onclick={() => close()}>{t('common.done')}</Button>
  {/snippet}
</Dialog>

<style>
  li {
    gap: 0.3rem;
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
  span:nth-child(even) {
    text-align: right;
  }
</style>
