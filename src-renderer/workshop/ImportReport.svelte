<!-- @component Why a file was not imported, or what to know about one that was. -->
<script lang="ts">
  import { count } from '@shared/words';
  import type { DeckImport } from '@shared/workshop/deck-file';
  import { deckSize } from '@shared/workshop/saved-deck';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Prose from '../ui/Prose.svelte';

  const { report, onclose }: { report: DeckImport; onclose: () => void } = $props();
  const { file, saved, problems, warnings } = $derived(report);
</script>

<Dialog title={saved ? 'Imported, with notes' : 'Nothing was imported'} width="42rem" {onclose}>
  <p>
    {#if saved}
      “{file}” gave {count(deckSize(saved.deck), 'card')}.
    {:else}
      “{file}” cannot be read as a deck. To see what a file should look like, export the standard deck.
    {/if}
  </p>
  <ul>
    {#each problems as { message }, index (index)}<li class="problem"><Prose text={message} /></li>{/each}
    {#each warnings as warning (warning)}<li><Prose text={warning} /></li>{/each}
  </ul>
  {#snippet footer()}<Button look="primary" data-autofocus onclick={onclose}>OK</Button>{/snippet}
</Dialog>

<style>
  p,
  li {
    overflow-wrap: anywhere;
    user-select: text;
  }
  li {
    margin-top: 0.5rem;
    padding-left: 0.7rem;
    border-left: 0.2rem dotted var(--line-strong);
  }
  .problem {
    border-left: 0.2rem solid var(--warning);
  }
</style>
