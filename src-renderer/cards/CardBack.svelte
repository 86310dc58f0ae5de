<!-- @component The back of a card, `--card-width` wide. -->
<script lang="ts">
  import { rays, star } from './art';

  const { inkSaving = false }: { inkSaving?: boolean } = $props();
  const DIAMONDS = 'M31.5 8l3 4.5-3 4.5-3-4.5zM31.5 71l3 4.5-3 4.5-3-4.5z';
</script>

<svg viewBox="0 0 63 88" class={{ inkSaving }} aria-hidden="true">
  <rect class="ground" x="0.3" y="0.3" width="62.4" height="87.4" rx="4" />
  <rect x="3.5" y="3.5" width="56" height="81" rx="2" />
  <circle cx="31.5" cy="44" r="19" />
  <path d={rays(31.5, 44, 22, 21, 24) + star(31.5, 44, 11, 19, 12) + DIAMONDS} />
  <path class="gem" d={star(31.5, 44, 4, 9, 3.5)} />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--card-width, 7rem);
    fill: none;
    stroke: #d9bd7c;
    stroke-width: 0.7;
  }
  .ground {
    fill: #261c4a;
    stroke: #6d6188;
  }
  .gem {
    fill: #d9bd7c;
  }
  .inkSaving {
    stroke: #555;
    stroke-width: 0.3;
  }
  .inkSaving .ground,
  .inkSaving .gem {
    fill: none;
  }
  .inkSaving .ground {
    stroke: none;
  }
</style>
