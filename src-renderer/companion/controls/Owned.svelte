<!-- @component A row of cards under, or beside, whose they are. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { owner, children }: { owner: string; children: Snippet } = $props();
</script>

<div class="owned" role="group" aria-label={owner}>
  <b aria-hidden="true">{owner}</b>
  <div class="row">{@render children()}</div>
</div>

<style>
  .owned {
    display: grid;
    grid-template-columns: 8.5rem minmax(0, 1fr);
    gap: 0.6rem;
    align-items: center;
    min-height: 3.1rem;
  }
  b {
    line-height: 1.1;
  }
</style>
