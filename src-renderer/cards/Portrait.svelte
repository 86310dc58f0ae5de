<!-- @component A player's face, `--portrait` wide: a character's own, or anyone else's monogram. -->
<script lang="ts">
  import { characterOf } from '@shared/play/characters';
  import type { Player } from '@shared/play/players';
  import { monograms } from '../game/names';
  import { faceColor } from './face-color';
  import { PORTRAITS } from './portraits';

  /** It takes the whole table, since a monogram must differ from the others. */
  const { players, seat = 0 }: { players: readonly Player[]; seat?: number } = $props();
  const character = $derived(characterOf(players[seat]));
  const letters = $derived(monograms(players.map((player) => (characterOf(player) ? '' : player.name))));
  const likeness = $derived(character && PORTRAITS[character.id]);
</script>

<svg viewBox="0 0 64 64" aria-hidden="true" style:background={faceColor(players, seat)}>
  {#if likeness}
    {#each likeness.layers as [fill, d] (d)}<path {fill} {d} />{/each}
    <path class="features" d={likeness.features} />
  {:else}
    <text x="32" y="43">{letters[seat]}</text>
  {/if}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--portrait, 2.2rem);
    height: var(--portrait, 2.2rem);
    border: 1px solid var(--line-strong);
    border-radius: 50%;
  }
  .features {
    fill: none;
    stroke: #1d1428;
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    fill: #fff;
    font: 700 32px var(--font-body);
    text-anchor: middle;
  }
</style>
