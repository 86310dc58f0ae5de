<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { LibraryPage } from '@shared/library/games';
  import { GAMES_PER_PAGE } from '@shared/library/limits';
  import Button from '../ui/Button.svelte';

  const { listing, onturn }: { listing: LibraryPage; onturn: (by: number) => void } = $props();
  const pages = $derived(Math.ceil(listing.total / GAMES_PER_PAGE));
</script>

{#if pages > 1}
  <nav aria-label="Pages">
    <Button
      size="small"
      icon={ChevronLeft}
      label="Previous page"
      disabled={listing.page === 0}
      onclick={() => onturn(-1)}
    />
    Page {listing.page + 1} of {pages}
    <Button
      size="small"
      icon={ChevronRight}
      label="Next page"
      disabled={listing.page === pages - 1}
      onclick={() => onturn(1)}
    />
  </nav>
{/if}

<style>
  nav {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    margin-left: auto;
  }
</style>
