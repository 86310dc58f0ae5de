<!-- @component The plays used in this turn, as pips and in words. -->
<script lang="ts">
  import type { TableView } from '@shared/play/table-view';
  import { t } from '../../app/text';

  const { table }: { table: TableView } = $props();
  const { plays, playsUsed } = $derived(table);
</script>

<span class={['plays stack', { over: playsUsed > plays }]}>
  <span class="pips" aria-hidden="true">
    {#each { length: plays }, index}<span class={{ used: index < playsUsed }}></span>{/each}
  </span>
  {t('companion.turn.plays', { playsUsed, plays })}
</span>

<style>
  .plays {
    flex: none;
    gap: 0.15em;
    justify-items: center;
    font-size: 0.95em;
    font-weight: 700;
    line-height: 1;
  }
  .over {
    color: var(--warning);
  }
  .pips {
    display: flex;
    gap: 0.3em;
  }
  .pips span {
    width: 1.1em;
    height: 1.1em;
    border: 0.13em solid var(--gold);
    border-radius: 50%;
  }
  .used {
    background: var(--gold);
  }
</style>
