<!-- @component The progress of a long import or export, and what an import did. -->
<script lang="ts">
  import { attempt } from '../app/ipc';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { transfers } from './transfers.svelte';

  const COUNTS = ['added', 'updated', 'keptBoth', 'restored', 'alreadyHere', 'notesLeftOut'] as const;

  /** Someone tried to close the dialog. It stays open, so that a stray click cannot throw away minutes of work. */
  let heldOpen = $state(false);
  $effect(() => {
    if (!transfers.progress) heldOpen = false;
  });

  const stop = (): unknown => attempt('library.stop', null);
  const dismiss = (): unknown => (transfers.imported = null);
</script>

{#if transfers.progress}
  {const { stage, file, games, share } = $derived(transfers.progress)}
  <Dialog title={t(`library.transfer.${stage}`)} onclose={() => (heldOpen = true)}>
    <p class="one-line"><b>{file}</b></p>
    <progress value={share} aria-label={t(`library.transfer.${stage}`)}></progress>
    <p class="soft">{t('library.transfer.soFar', { count: games })}</p>
    {#if heldOpen}<Notice message={t('library.transfer.underWay')} />{/if}
    {#snippet footer()}<Button onclick={stop}>{t('library.transfer.stop')}</Button>{/snippet}
  </Dialog>
{:else if transfers.imported}
  <Dialog title={t('library.import.title')} width="36rem" onclose={dismiss}>
    <ul class="stack long-words">
      {#each transfers.imported as report, index (index)}
        <li class="stack long-words">
          <b>{report.file}</b>
          {#if report.problem}<Notice message={report.problem} />{/if}
          {#each COUNTS.filter((kind) => report[kind] > 0) as kind (kind)}
            <p>{t(`library.import.${kind}`, { count: report[kind] })}</p>
          {:else}
            <p>{t('library.import.nothing')}</p>
          {/each}
        </li>
      {/each}
    </ul>
    {#snippet footer()}
      <Button look="primary" data-autofocus onclick={dismiss}>{t('common.done')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  progress {
    width: 100%;
    height: 1.6rem;
    accent-color: var(--gold-fill);
  }
  ul,
  li {
    gap: 0.3rem;
    user-select: text;
  }
  ul {
    gap: 1rem;
  }
</style>
