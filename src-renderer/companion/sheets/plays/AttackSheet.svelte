<!-- @component An attack by its cards, where the companion knows them, and otherwise by its amount. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { facesOfType } from '@shared/play/companion/faces';
  import type { Seat } from '@shared/play/table';
  import { mana } from '@shared/text/words';
  import Prose from '../../../ui/Prose.svelte';
  import Amount from '../../controls/Amount.svelte';
  import AmountPad from '../../controls/AmountPad.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import Targets from '../../controls/Targets.svelte';
  import { useSession } from '../../session.svelte';
  import DeckAttack from './DeckAttack.svelte';
  import OurCardsSheet from '../menu/OurCardsSheet.svelte';

  /** `target` has been chosen already. */
  const { seat, target: aimedAt }: { seat: Seat; target?: Seat } = $props();
  const session = useSession();
  const attacks = $derived(facesOfType(session.screen, 'attack'));

  let byCards = $state(untrack(() => attacks.length > 0));
  let power = $state<number | null>(null);
  let cardsPlayed = $state(1);

  function attack(target: Seat | null, amount = power): void {
    const enhancements = Array<null>(cardsPlayed - 1).fill(null);
    void session.play({
      type: 'attack',
      seat,
      using: null,
      enhancements,
      color: null,
      target,
      power: amount,
      atOnce: session.offers.paysAtOnce,
    });
  }
</script>

<Sheet
  {seat}
  title="{session.nameOf(seat)} attacks{aimedAt === undefined ? '' : ` ${session.nameOf(aimedAt)}`}{byCards
    ? ''
    : power === null
      ? ': how much?'
      : ': whom?'}"
  width="46rem"
>
  {#if byCards}
    <DeckAttack {seat} {attacks} />
    <div class="row"><Tap look="quiet" onclick={() => (byCards = false)}>Enter an amount instead</Tap></div>
  {:else if power === null}
    <AmountPad
      label="Amount of the attack"
      min={1}
      max={9999}
      onpick={(amount) => (aimedAt === undefined ? (power = amount) : attack(aimedAt, amount))}
    />
    {#if !session.screen.deck && session.offers.wholeTable}
      <div class="row">
        <Tap look="quiet" onclick={() => session.open(OurCardsSheet, { page: 'actions' })}>
          Teach the card, and the companion works it out
        </Tap>
      </div>
    {/if}
  {:else}
    <p class="lead"><Prose text="An attack for {mana(power)}." /></p>
    <Targets {seat} reach="either" onpick={attack} />
    <div class="row">
      <Amount label="Amount" min={1} max={9999} bind:value={power} />
      {#if session.isReferee}<Amount label="Cards played" min={1} max={10} bind:value={cardsPlayed} />{/if}
    </div>
  {/if}
</Sheet>
