<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { LibraryPage } from '@shared/library/games';
  import { GAMES_PER_PAGE } from '@shared/library/limits';
  import { t } from '../app/text';
  import Button from '../ui/Button.svelte';

  const { listing, onturn }: { listing: LibraryPage; onturn: (by: number) => void } = $props();
  const pages = $derived(Math.ceil(listing.total / GAMES_PER_PAGE));
</script>

{#snippet turn(by: number, icon: typeof ChevronLeft, label: string, disabled: boolean)}
  <Button size="small" {icon} {label} {disabled} onclick={() => onturn(by)} />
{/snippet}

{#if pages > 1}
  <nav class="row" aria-label={t('library.pages.title')}>
    {@render turn(-1, ChevronLeft, t('library.pages.previous'), listing.page === 0)}
    {t('library.pages.which', { page: listing.page + 1, pages })}
    {@render turn(1, ChevronRight, t('library.pages.next'), listing.page === pages - 1)}
  </nav>
{/if}

<style>
  nav {
    gap: 0.6rem;
    margin-left: auto;
  }
</style>
