<!-- @component Where one card can be moved, and what is printed on it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { costOf, isAction, isCollectable, type CardId } from '@shared/game/cards';
  import { isSame } from '@shared/data/changes';
  import type { Place } from '@shared/play/companion/position';
  import type { Seat } from '@shared/play/table';
  import { isOnTable, withCost, type PlacedCard } from '../../cards';
  import Amount from '../../controls/Amount.svelte';
  import Key from '../../controls/Key.svelte';
  import SeatPad from '../../controls/SeatPad.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';

  interface Props {
    placed: PlacedCard;
    /** Null in the partition zone. */
    owner: Seat | null;
    move: (card: CardId, to: Place | null) => void;
    collect: (card: CardId, seat: Seat) => void;
    ondone: () => void;
  }

  const { placed, owner, move, collect, ondone }: Props = $props();
  const session = useSession();
  const { id, card } = untrack(() => placed);
  const isSetUp = $derived(owner !== null && session.screen.table.seats[owner].wards.includes(id));
  const printed = { cost: costOf(card), value: card.value, action: isAction(card) };
  const values = $state({ ...printed });

  // However it is left, a change is kept.
  onDestroy(() => {
    const changed = { ...values };
    if (!isSame(changed, printed) && isOnTable(session.screen.table, id))
      void session.play({ type: 'revalue', card: id, ...changed }, () => undefined);
  });

  function giveTo(seat: Seat): void {
    if (isCollectable(card)) collect(id, seat);
    else move(id, { at: isSetUp ? 'wards' : 'pool', seat });
  }
</script>

<h3 class="caption">Move {card.name} to</h3>
<SeatPad
  label="Move it to"
  seats={session.seats.filter((seat) => seat !== owner || card.effect.type === 'wild')}
  onpick={giveTo}
>
  {#if owner !== null && isCollectable(card)}<Key
      text="The partition zone"
      hotkey="p"
      onclick={() => move(id, { at: 'zone' })}
    />{/if}
  <Key text="Off the table" note="a hand or a pile" hotkey="x" onclick={() => move(id, null)} />
</SeatPad>
<h3 class="caption">Or change this one card</h3>
<div class="row">
  {#if isCollectable(card)}<Amount
      label="Cost"
      bind:value={() => values.cost, (cost) => Object.assign(values, withCost(values, cost))}
    />{/if}
  <Amount label="Value" bind:value={values.value} />
  {#if !isCollectable(card) && !isSetUp}
    <Tap aria-pressed={values.action} onclick={() => (values.action = !values.action)}>
      It is an action card
    </Tap>
  {/if}
  <Tap look="primary" onclick={ondone}>Change it</Tap>
</div>
