<!-- @component Every hand at a glance, by the names of its cards. -->
<script lang="ts">
  import type { CardId } from '@shared/game/cards';
  import type { Player } from '@shared/play/players';
  import type { TableView } from '@shared/play/table-view';
  import { cardName } from '@shared/text/names';
  import { say, t } from '../app/text';
  import { tintOf } from '../cards/look';
  import { shortNames } from '../game/names';

  const { view, hands, players }: { view: TableView; hands: CardId[][]; players: Player[] } = $props();
  const names = $derived(shortNames(players.map(({ name }) => name)));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="panel" aria-label={t('replay.hands.name')} tabindex="0">
  {#each hands as hand, seat (seat)}
    <div>
      <b class="one-line"><bdi>{names[seat]}</bdi></b>
      <ul class="flow" aria-label={t('replay.hands.of', { name: players[seat].name })}>
        {#each hand as id (id)}
          <li class="one-line" data-hue={tintOf(view.cards[id])}>{say(cardName(view.cards[id]))}</li>
        {:else}
          <li class="soft">{t('replay.hands.empty')}</li>
        {/each}
      </ul>
    </div>
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.6rem;
    height: 6.4rem;
    padding: 0.3rem 0.6rem;
    overflow: auto;
    font-size: var(--text-xs);
  }
  b {
    display: block;
    margin-bottom: 0.15rem;
  }
  ul {
    gap: 0.15rem;
  }
  .one-line:is(li) {
    padding: 0 0.35em;
    border: 1px solid var(--line-strong);
    border-radius: 0.25rem;
    background: var(--hue);
    color: var(--on-hue);
    font-weight: 700;
    line-height: 1.2;
  }
</style>
