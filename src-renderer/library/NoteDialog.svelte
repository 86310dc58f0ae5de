<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameSummary } from '@shared/library/games';
  import { LIBRARY_LIMITS } from '@shared/library/limits';
  import { Draft } from '../app/drafts.svelte';
  import { attempt } from '../app/ipc';
  import { beforeLeaving } from '../app/route.svelte';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { game, onclose }: { game: GameSummary; onclose: () => void } = $props();
  const note = untrack(() => new Draft(`note on ${game.id}`, game.note));

  function discard(): void {
    note.settle();
    onclose();
  }

  async function save(): Promise<void> {
    const isSaved =
      !note.isChanged || (await attempt('library.note', { gameId: game.id, note: note.value })) !== undefined;
    if (isSaved) discard();
  }

  // If the save fails, the draft is still there.
  beforeLeaving(() => save().then(() => true));
</script>

<!-- Only Cancel discards, so that a stray click beside the dialog loses nothing. -->
<Dialog title={t('library.note.title')} onclose={save}>
  <textarea
    aria-label={t('library.note.title')}
    placeholder={t('library.note.hint')}
    rows="6"
    dir="auto"
    maxlength={LIBRARY_LIMITS.note}
    data-autofocus
    bind:value={note.value}
    onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && save()}></textarea>
  {#snippet footer()}
    <Button onclick={discard}>{t('common.cancel')}</Button>
    <Button look="primary" onclick={save}>{t('common.save')}</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    display: block;
    width: 100%;
    resize: none;
  }
</style>
