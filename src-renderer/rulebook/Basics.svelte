<script lang="ts">
  import type { Deck } from '@shared/game/cards';
  import type { HouseRules } from '@shared/game/house-rules';
  import { basicsFor } from '@shared/text/rulebook/basics';
  import { say } from '../app/text';
  import CardTile from '../cards/CardTile.svelte';
  import Prose from '../ui/Prose.svelte';
  import RuleTag from '../ui/RuleTag.svelte';

  const { rules, deck }: { rules: HouseRules; deck: Deck } = $props();
</script>

<ol>
  {#each basicsFor(rules, deck) as basic (basic.picture)}
    {const card = $derived(deck.cards.find(({ effect }) => effect.type === basic.picture))}
    <li>
      {#if card}<CardTile {card} />{/if}
      <div>
        <h3>{say(basic.title)}</h3>
        <p><Prose text={basic.text} /></p>
        <div class="tags flow">
          {#each basic.rules as rule (rule)}<RuleTag {rule} />{/each}
        </div>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    --tile-width: 3.8rem;
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.9rem 1.6rem;
  }
  li {
    display: flex;
    gap: 0.8rem;
    align-items: start;
  }
  p {
    line-height: 1.2;
  }
  .tags {
    gap: 0.25rem;
    margin-top: 0.3rem;
  }
  :global([data-narrow]) ol {
    grid-template-columns: minmax(0, 1fr);
  }
</style>
