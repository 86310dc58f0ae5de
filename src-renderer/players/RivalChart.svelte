<!-- @component Head to head: of the games shared with each rival, who won how many. -->
<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import type { Rivalry } from '@shared/library/statistics';
  import { botTitle } from '@shared/play/characters';
  import { t } from '../app/text';

  const { name, rivals }: { name: string; rivals: Rivalry[] } = $props();
  const stripes = $props.id();
</script>

{#snippet bar(won: number, lost: number, both = 0)}
  <svg aria-hidden="true">
    <rect class="neither" width="100%" height="100%" />
    <rect class="won" width="{(won - both) * 100}%" height="100%" />
    <rect class="both" x="{(won - both) * 100}%" width="{both * 100}%" height="100%" />
    <rect
      x="{100 - (lost - both) * 100}%"
      width="{(lost - both) * 100}%"
      height="100%"
      fill="url(#{stripes})"
    />
  </svg>
{/snippet}

<svg class="for-readers" aria-hidden="true">
  <pattern id={stripes} width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
    <rect class="stripe" width="3" height="6" />
  </pattern>
</svg>
<p class="soft row">
  {@render bar(1, 0)}<span class="one-line">{t('players.rivals.won', { name })}</span>
  {#if rivals.some(({ shared }) => shared > 0)}
    {@render bar(1, 1, 1)}<span>{t('players.rivals.both')}</span>
  {/if}
  {@render bar(0, 0)}<span>{t('players.rivals.neither')}</span>
  {@render bar(0, 1)}<span>{t('players.rivals.lost')}</span>
</p>
<ul class="minor">
  {#each rivals as { id, name: rival, bot, games, wins, losses, shared } (id)}
    <li>
      <span class="rival row">
        <bdi class="one-line">{bot ? t('players.rivals.bots', { level: botTitle(bot) }) : rival}</bdi>
        {#if bot}<Bot aria-hidden="true" />{/if}
      </span>
      <span class="for-readers">{t('players.rivals.score', { wins, losses })}</span>
      <b class="wins" aria-hidden="true">{wins}</b>
      {@render bar(wins / games, losses / games, shared / games)}
      <b aria-hidden="true">{losses}</b>
      <span class="soft">{t('players.rivals.games', { games, shared })}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(13em) auto minmax(0, 1fr) auto auto;
    gap: 0.4rem 0.7rem;
  }
  li {
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .rival,
  p {
    gap: 0.4em;
    min-width: 0;
  }
  .wins,
  li .soft {
    text-align: right;
  }
  li > svg {
    width: 100%;
    height: 0.95rem;
    border-radius: 0.2rem;
  }
  p {
    flex-wrap: wrap;
    margin-bottom: 0.6rem;
    font-size: var(--text-xs);
  }
  p span {
    margin-right: 0.8em;
  }
  p svg {
    flex: none;
    width: 1.5em;
    height: 0.9em;
    border: 1px solid var(--line);
  }
  .neither {
    fill: var(--well);
  }
  .won {
    fill: var(--gold-fill);
  }
  .both {
    fill: var(--mana);
  }
  .stripe {
    fill: var(--ink-soft);
  }
</style>
