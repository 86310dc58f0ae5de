<!-- @component The open deck's name, and what can be done with the whole of it. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import FileDown from '@lucide/svelte/icons/file-down';
  import Printer from '@lucide/svelte/icons/printer';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { DECK_LIMITS } from '@shared/game/cards';
  import { deckName } from '@shared/text/names';
  import type { DeckFormat } from '@shared/workshop/deck-file';
  import { sameName } from '@shared/workshop/names';
  import { attempt } from '../app/ipc';
  import { say, t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { announceSaved } from './saved-file';
  import type { Shelf } from './shelf.svelte';
  import TextField from './fields/TextField.svelte';

  const { shelf, onprint }: { shelf: Shelf; onprint: () => void } = $props();
  const open = $derived(shelf.current);
  let deleting = $state(false);

  function checkName(name: string): string | false {
    if (!name) return t('workshop.deck.needsName');
    const isTaken = shelf.decks.some((other) => other !== open && sameName(other.deck.name, name));
    return isTaken && t('workshop.deck.nameTaken');
  }

  async function exportAs(format: DeckFormat): Promise<void> {
    const file = await attempt('workshop.exportDeck', { deck: open.deck, format });
    if (file) announceSaved(file);
  }

  function confirmDelete(): void {
    deleting = false;
    void shelf.delete(open);
  }
</script>

<div class="bar row">
  <div class="name grow">
    {#if open.locked}
      <h2 class="one-line">{say(deckName(open.deck.name))}</h2>
    {:else}
      {#key open}
        <TextField
          label={t('workshop.deck.name')}
          bare
          value={open.deck.name}
          most={DECK_LIMITS.name}
          check={checkName}
          onchange={(name) => open.change({ name }, 'name')}
        />
      {/key}
    {/if}
  </div>
  <Button icon={Printer} onclick={onprint}>{t('workshop.deck.print')}</Button>
  <Button icon={FileDown} label={t('workshop.deck.exportCsv')} onclick={() => exportAs('csv')}>
    {t('workshop.deck.csv')}
  </Button>
  <Button icon={FileDown} label={t('workshop.deck.exportJson')} onclick={() => exportAs('json')}>
    {t('workshop.deck.json')}
  </Button>
  <Button icon={Copy} label={t('workshop.deck.duplicate')} onclick={() => shelf.duplicate()} />
  <Button
    icon={Trash}
    label={t('workshop.deck.delete')}
    disabled={open.locked}
    onclick={() => (deleting = true)}
  />
</div>

{#if deleting}
  <Dialog title={t('workshop.delete.title')} onclose={() => (deleting = false)}>
    <p class="long-words">{t('workshop.delete.about', { name: open.deck.name })}</p>
    {#snippet footer()}
      <Button data-autofocus onclick={() => (deleting = false)}>{t('workshop.delete.keep')}</Button>
      <Button look="danger" onclick={confirmDelete}>{t('common.delete')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .bar {
    gap: 0.45rem;
    min-height: 2.5rem;
  }
  .name {
    min-width: 0;
    margin-right: 1rem;
  }
  .name :global(input) {
    max-width: 36rem;
    padding-block: 0.25rem;
    font: 700 var(--text-lg) var(--font-display);
  }
</style>
