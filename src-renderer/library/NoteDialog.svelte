<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameSummary } from '@shared/library/games';
  import { LIBRARY_LIMITS } from '@shared/library/limits';
  import { attempt } from '../app/ipc';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const { game, onclose }: { game: GameSummary; onclose: () => void } = $props();
  let note = $state(untrack(() => game.note));

  async function save(): Promise<void> {
    if ((await attempt('library.note', { gameId: game.id, note })) !== undefined) onclose();
  }
</script>

<!-- Only Cancel discards, so that a stray click beside the dialog loses nothing. -->
<Dialog title="Note" onclose={() => (note === game.note ? onclose() : save())}>
  <textarea
    aria-label="Note"
    placeholder="Where you played, what went wrong, who owes whom a drink…"
    rows="6"
    dir="auto"
    maxlength={LIBRARY_LIMITS.note}
    data-autofocus
    bind:value={note}
    onkeydown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && save()}></textarea>
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" onclick={save}>Save</Button>
  {/snippet}
</Dialog>

<style>
  textarea {
    display: block;
    width: 100%;
    resize: none;
  }
</style>
