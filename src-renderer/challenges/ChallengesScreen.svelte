<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Challenger } from '@shared/challenges/daily';
  import { attempt } from '../app/ipc';
  import { t } from '../app/text';
  import Choice from '../ui/Choice.svelte';
  import Page from '../ui/Page.svelte';
  import DailyDeal from './DailyDeal.svelte';
  import Ladder from './Ladder.svelte';
  import PlayerChoice from './PlayerChoice.svelte';
  import Puzzles from './Puzzles.svelte';

  const TABS = ['daily', 'puzzles', 'ladder'] as const;

  const props: { tab?: (typeof TABS)[number] } = $props();
  let tab = $state(untrack(() => props.tab) ?? 'daily');
  const tabs = $derived(TABS.map((its) => [its, t(`challenges.tab.${its}`)] as const));
  let player = $state.raw<Challenger>();

  async function refresh(): Promise<void> {
    player = await attempt('challenges.player', null);
  }
  onMount(refresh);
</script>

<Page title={t('challenges.title')} width="66rem">
  <div class="tabs flow">
    <Choice label={t('challenges.tabs')} options={tabs} touch bind:value={tab} />
    {#if player}<PlayerChoice name={player.name} onchosen={refresh} />{/if}
  </div>
  {#if player}{#key player}
      {#if tab === 'puzzles'}<Puzzles />{:else if tab === 'ladder'}<Ladder />{:else}<DailyDeal
        />{/if}{/key}{/if}
</Page>

<style>
  .tabs {
    justify-content: space-between;
    margin-bottom: 1rem;
  }
</style>
