<!-- @component An attack's power, built up term by term, and the ward's strength that meets it. -->
<script lang="ts">
  import { say } from '../../app/text';
  import { SHIELD, star } from '../../cards/art';
  import ColorSymbol from '../../cards/ColorSymbol.svelte';
  import Emblem from '../../cards/Emblem.svelte';
  import { sourceName } from '../../game/words';
  import type { Scene } from './scenes';

  const { scene }: { scene: Scene } = $props();
  const { power, strength, color } = $derived(scene);
  const terms = $derived(scene.terms && scene.terms.length > 1 ? scene.terms : []);
  const BURST = star(32, 32, 12, 32, 24);
</script>

<div class="power row wrap">
  {#each terms as { source, operation, amount }, index (index)}
    <span class="term soft" style:--index={index}>
      <b class="row">
        {index === 0 ? '' : operation === 'add' ? '+' : '×'}{amount}
        {#if typeof source === 'string'}<ColorSymbol color={source} />{:else}<i>
            <Emblem card={source} />
          </i>{/if}
      </b>
      {say(sourceName(source))}
    </span>
  {:else}
    {#if color}<ColorSymbol {color} />{/if}
  {/each}
  <b class="badge" style:--index={terms.length}>
    <svg viewBox="0 0 64 64"><path d={BURST} /></svg><span>{power}</span>
  </b>
  {#if strength}
    <b class="badge ward" style:--index={1}>
      <svg viewBox="2 2 60 60"><path d={SHIELD} /></svg><span>{strength}</span>
    </b>
  {/if}
</div>

<style>
  .power {
    gap: 0 0.5em;
    justify-content: center;
    font-size: min(1.4rem, 19cqh, 3cqw);
  }
  .term,
  .badge {
    display: grid;
    place-items: center;
    animation: add calc(var(--beat) * 0.25) calc(var(--beat) * 0.16 * var(--index)) ease-out backwards;
  }
  .term {
    font-size: max(12px, 0.62em);
    line-height: 1.1;
  }
  .term b {
    gap: 0.15em;
    color: var(--ink);
    font-size: 1.6em;
  }
  i {
    width: 1.3em;
  }
  .badge {
    width: 2.7em;
    color: var(--panel);
    fill: var(--danger);
  }
  .ward {
    fill: var(--mana);
  }
  .badge > * {
    grid-area: 1 / 1;
  }
  .badge span {
    font-size: 1.3em;
  }
  @keyframes add {
    from {
      opacity: 0;
      transform: scale(1.9);
    }
  }
</style>
