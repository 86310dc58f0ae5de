<!-- @component In a game, fills a question in with one player's cards. -->
<script lang="ts">
  import type { Seat } from '@shared/play/table';
  import type { TableView } from '@shared/play/table-view';
  import { t } from '../../app/text';
  import Tap from '../controls/Tap.svelte';
  import { sessionIfAny } from '../session.svelte';

  const { onpick }: { onpick: (table: TableView, seat: Seat) => void } = $props();
  const session = sessionIfAny();
</script>

{#if session}
  <div class="row" role="group" aria-label={t('referee.ask.startFrom')}>
    <span class="caption" aria-hidden="true">{t('referee.ask.startFrom')}</span>
    {#each session.seats as seat (seat)}
      <Tap onclick={() => onpick(session.screen.table, seat)}><bdi>{session.names[seat]}</bdi></Tap>
    {/each}
  </div>
{/if}
