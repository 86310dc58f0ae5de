<!-- @component What a screen says where there is nothing to list. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardBack from '../cards/CardBack.svelte';

  const { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<section class="stack centered">
  <div class="fan" aria-hidden="true">
    {#each [-1, 1, 0] as lean (lean)}<div style:--lean={lean}><CardBack /></div>{/each}
  </div>
  <h2>{title}</h2>
  <p class="soft">{text}</p>
  <div class="buttons">{@render children?.()}</div>
</section>

<style>
  section {
    gap: 0.6rem;
    place-content: start center;
    justify-items: center;
    max-width: 32rem;
    margin: 3.5rem auto;
  }
  .fan {
    --card-width: 5rem;
    display: grid;
    margin-bottom: 1rem;
  }
  .fan > div {
    grid-area: 1 / 1;
    rotate: calc(var(--lean) * 16deg);
    transform-origin: 50% 140%;
  }
  .buttons {
    display: flex;
    gap: 0.6rem;
    margin-top: 0.5rem;
  }
</style>
