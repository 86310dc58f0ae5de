<!-- @component The colors that a player most often had complete as a game ended. -->
<script lang="ts">
  import type { PlayerStatistics } from '@shared/library/statistics';
  import { colorName } from '@shared/text/names';
  import { say, t } from '../app/text';
  import ColorSymbol from '../cards/ColorSymbol.svelte';

  const MOST_SHOWN = 6;
  const { colors }: { colors: PlayerStatistics['colors'] } = $props();
</script>

{#if colors.length > 0}
  <ul class="minor">
    {#each colors.slice(0, MOST_SHOWN) as { color, games } (color)}
      <li>
        <ColorSymbol {color} />
        <span>{say(colorName(color))}</span>
        <svg data-hue={color} aria-hidden="true">
          <rect x="1" y="10%" width="{(games / colors[0].games) * 98}%" height="80%" rx="3" />
        </svg>
        <span class="soft">{t('common.sets', { count: games })}</span>
      </li>
    {/each}
  </ul>
{:else}
  <p class="soft">{t('players.colors.none')}</p>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  svg {
    width: 100%;
    height: 1.1rem;
    fill: var(--hue);
    stroke: var(--line-strong);
  }
  li .soft {
    text-align: right;
  }
</style>
