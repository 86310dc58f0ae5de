<!-- @component What the companion has learned of the table's own cards, to be read and put right. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { untrack } from 'svelte';
  import { colorOrWildName, COLORS_AND_WILD } from '@shared/play/companion/faces';
  import type { OurCards } from '@shared/play/companion/our-cards';
  import { CHOICE_SETTINGS } from '@shared/game/house-rules';
  import { Draft } from '../../../app/drafts.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import ColorSymbol from '../../../cards/ColorSymbol.svelte';
  import { withCost } from '../../cards';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';
  import NamedCards from './NamedCards.svelte';

  const given: { page: 'colors' | 'actions' | 'plays' } = $props();
  const session = useSession();
  let page = $state(untrack(() => given.page));
  let namedCards = $state<ReturnType<typeof NamedCards>>();
  const cards = $state<OurCards>(structuredClone(session.screen.ourCards));
  const named = new Draft(`named cards in ${session.screen.gameId}`, session.screen.ourCards.actions, {
    lapses: true,
  });

  /** Closing keeps the changes too: they are one step of the log. */
  function save(): void {
    namedCards?.add();
    const ourCards = $state.snapshot({ ...cards, actions: named.value });
    if (JSON.stringify(ourCards) === JSON.stringify(session.screen.ourCards)) close();
    else void session.play({ type: 'learn', ourCards }, close);
  }

  function close(): void {
    named.settle();
    session.close();
  }

  function optionsOf<K extends 'capturePlay' | 'discardPlay'>(setting: K): [OurCards[K], string][] {
    return [[null, 'Ask us'], ...Object.entries(CHOICE_SETTINGS[setting].options)] as [OurCards[K], string][];
  }
</script>

<Sheet title="Our cards" width="66rem" height="40rem" onclose={save}>
  <Choice
    touch
    label="Page"
    options={[
      ['colors', 'Colors'],
      ['actions', 'Action cards and cataclysms'],
      ['plays', 'Counting plays'],
    ]}
    bind:value={() => page, (next) => (namedCards?.add(), (page = next))}
  />
  {#if page === 'colors'}
    <div class="colors">
      {#each [0, 1] as column (column)}
        <div class="color caption" aria-hidden="true">
          <span></span><span>Cost</span><span>Value in payment</span>
        </div>
      {/each}
      {#each COLORS_AND_WILD as colorOrWild (colorOrWild)}
        {const values = $derived(cards.colors[colorOrWild])}
        {const name = $derived(colorOrWildName(colorOrWild))}
        <div class="color">
          <b><ColorSymbol color={colorOrWild} /> {name}</b>
          {#if values}
            <Stepper
              size="touch"
              label="{name} cost"
              min={0}
              max={99}
              bind:value={() => values.cost, (cost) => Object.assign(values, withCost(values, cost))}
            />
            <Stepper size="touch" label="{name} value" min={0} max={99} bind:value={values.value} />
            <Tap
              look="quiet"
              icon={Trash}
              label="Forget {name}"
              onclick={() => Reflect.deleteProperty(cards.colors, colorOrWild)}
            />
          {:else}
            <Tap
              look="quiet"
              class="unseen"
              onclick={() => (cards.colors[colorOrWild] = { cost: 1, value: 1 })}
            >
              Not seen yet: enter {name}
            </Tap>
          {/if}
        </div>
      {/each}
    </div>
  {:else if page === 'actions'}
    <NamedCards bind:this={namedCards} bind:actions={named.value} />
  {:else}
    <h3 class="caption">{CHOICE_SETTINGS.capturePlay.label}</h3>
    <Choice
      touch
      label={CHOICE_SETTINGS.capturePlay.label}
      options={optionsOf('capturePlay')}
      bind:value={cards.capturePlay}
    />
    <h3 class="caption">{CHOICE_SETTINGS.discardPlay.label}</h3>
    <Choice
      touch
      label={CHOICE_SETTINGS.discardPlay.label}
      options={optionsOf('discardPlay')}
      bind:value={cards.discardPlay}
    />
  {/if}
  {#snippet footer()}<Tap look="primary" onclick={save}>Done</Tap>{/snippet}
</Sheet>

<style>
  .colors {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.6rem 2rem;
  }
  .color {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 9rem 9rem 2.75rem;
    align-items: center;
  }
  .color > :global(.unseen) {
    grid-column: span 3;
    justify-self: start;
  }
</style>
