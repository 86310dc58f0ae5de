<!-- @component Has bots play a deck thousands of times, and charts what happened. -->
<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import History from '@lucide/svelte/icons/history';
  import type { ComponentProps } from 'svelte';
  import { t } from '../../app/text';
  import Button from '../../ui/Button.svelte';
  import LabForm from './LabForm.svelte';
  import LabResults from './LabResults.svelte';
  import PastRuns from './PastRuns.svelte';
  import RunHeader from './RunHeader.svelte';

  let { bench, deck, decks, rules = $bindable() }: ComponentProps<typeof LabForm> = $props();
  const { shown } = $derived(bench);
  let listing = $state(false);
</script>

{#snippet pastRuns()}
  <Button size="small" icon={History} onclick={() => (listing = true)}>{t('lab.past.open')}</Button>
{/snippet}

<div class="lab">
  <LabForm {bench} {deck} {decks} bind:rules />
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="findings" aria-label={t('lab.results')} tabindex="0">
    {#if shown}
      <RunHeader {bench} run={shown} {deck} {rules}>{@render pastRuns()}</RunHeader>
      {#if shown.report}<LabResults setup={shown.setup} report={shown.report} />{/if}
    {:else}
      <div class="empty stack centered">
        <FlaskConical aria-hidden="true" />
        <h3>{t('lab.empty.title')}</h3>
        <p class="soft">{t('lab.empty.about')}</p>
        {@render pastRuns()}
      </div>
    {/if}
  </section>
</div>

{#if listing}<PastRuns {bench} onclose={() => (listing = false)} />{/if}

<style>
  .lab {
    display: grid;
    grid-template: minmax(0, 1fr) / 16.5rem minmax(0, 1fr);
    gap: 0.9rem;
    height: 100%;
  }
  .findings {
    position: relative;
    overflow-y: auto;
  }
  .empty {
    gap: 0.6rem;
    place-content: center;
    justify-items: center;
    max-width: 28rem;
    height: 100%;
    margin: auto;
  }
  .empty > :global(svg) {
    color: var(--gold);
    font-size: 3rem;
  }
</style>
