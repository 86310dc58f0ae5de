<!-- @component Why a file was not imported, what to know about one that was, or which encoding it has. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { DeckFile, DeckImport } from '@shared/workshop/deck-file';
  import { deckSize } from '@shared/workshop/saved-deck';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import EncodingChooser from './EncodingChooser.svelte';
  import MatchColumns from './MatchColumns.svelte';
  import Remarks from './Remarks.svelte';

  interface Props {
    report: DeckImport;
    /** With the encoding or the columns that the user chose. */
    onimport: (file: DeckFile) => void;
    onclose: () => void;
  }

  const { report, onimport, onclose }: Props = $props();
  const { file, saved, problems, warnings, unsure, unmatched } = $derived(report);
  let encoding = $state(untrack(() => unsure?.encodings[0].encoding ?? 'utf-8'));
  let matching = $state(untrack(() => unmatched?.isForeign));

  function importAs(source: DeckFile): void {
    onimport(source);
    onclose();
  }
</script>

{#if unsure}
  <Dialog title={t('deckImport.letters.title')} width="36rem" {onclose}>
    <p>{t('deckImport.letters.why', { file })}</p>
    <EncodingChooser choices={unsure.encodings} bind:encoding />
    {#snippet footer()}
      <Button onclick={onclose}>{t('common.cancel')}</Button>
      <Button look="primary" data-autofocus onclick={() => importAs({ ...unsure.source, encoding })}>
        {t('deckImport.import')}
      </Button>
    {/snippet}
  </Dialog>
{:else if unmatched && matching}
  <MatchColumns source={unmatched.source} guessed={unmatched.preview} onimport={importAs} {onclose} />
{:else}
  <Dialog title={t(saved ? 'deckImport.report.done' : 'deckImport.report.failed')} width="42rem" {onclose}>
    <p>
      {#if saved}
        {t('deckImport.report.gave', { file, count: deckSize(saved.deck) })}
      {:else}
        {t('deckImport.report.unreadable', { file })}
      {/if}
    </p>
    <Remarks {problems} {warnings} />
    {#snippet footer()}
      {#if unmatched}<Button onclick={() => (matching = true)}>{t('deckImport.report.match')}</Button>{/if}
      <Button look="primary" data-autofocus onclick={onclose}>{t('deckImport.report.ok')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
