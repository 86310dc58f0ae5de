<!-- @component When a change could not be saved: says so, and asks before the screen or the window is left. -->
<script lang="ts">
  import { beforeLeaving } from '../app/route.svelte';
  import { say, t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import type { Shelf } from './shelf.svelte';

  const { shelf }: { shelf: Shelf } = $props();
  const failed = $derived(shelf.decks.filter(({ unsaved }) => unsaved));
  let decide = $state.raw<((leave: boolean) => void) | null>(null);

  const retry = (): Promise<unknown> => Promise.all(failed.map((open) => open.save()));

  beforeLeaving(async () => {
    await retry();
    const leave = failed.length === 0 || (await new Promise<boolean>((resolve) => (decide = resolve)));
    decide = null;
    return leave;
  });
</script>

<svelte:window onbeforeunload={(event) => failed.length > 0 && event.preventDefault()} />

{#if failed.length > 0}
  <div class="panel row" role="alert">
    <p>
      <strong>{t('workshop.unsaved.deck', { name: failed[0].deck.name })}</strong>
      {say(failed[0].unsaved?.message ?? '')}
    </p>
    <Button size="small" onclick={retry}>{t('workshop.unsaved.retry')}</Button>
  </div>
{/if}

{#if decide}
  <Dialog title={t('workshop.unsaved.title')} onclose={() => decide?.(false)}>
    <p>{t('workshop.unsaved.about')}</p>
    {#snippet footer()}
      <Button look="danger" onclick={() => decide?.(true)}>{t('workshop.unsaved.leave')}</Button>
      <Button look="primary" data-autofocus onclick={() => decide?.(false)}>
        {t('workshop.unsaved.stay')}
      </Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  div {
    gap: 1rem;
    justify-content: space-between;
    padding: 0.4rem 0.8rem;
    border-color: var(--danger);
    color: var(--danger);
  }
</style>
