<!-- @component Where one card can be moved, and what is printed on it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { costOf, isAction, isCollectable, type CardId } from '@shared/game/cards';
  import { isSame } from '@shared/data/changes';
  import type { Place } from '@shared/play/companion/position';
  import type { Seat } from '@shared/play/table';
  import { cardName } from '@shared/text/names';
  import { t } from '../../../app/text';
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

  // Changed values are entered whenever this closes, and not only by its button.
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

<h3 class="caption">{t('companionMenu.card.move', { card: cardName(card) })}</h3>
<SeatPad
  label={t('companionMenu.card.destinations')}
  seats={session.seats.filter((seat) => seat !== owner || card.effect.type === 'wild')}
  onpick={giveTo}
>
  {#if owner !== null && isCollectable(card)}
    <Key text={t('companionMenu.card.zone')} hotkey="p" onclick={() => move(id, { at: 'zone' })} />
  {/if}
  <Key
    text={t('companionMenu.card.off')}
    note={t('companionMenu.card.offNote')}
    hotkey="x"
    onclick={() => move(id, null)}
  />
</SeatPad>
<h3 class="caption">{t('companionMenu.card.orChange')}</h3>
<div class="row">
  {#if isCollectable(card)}<Amount
      label={t('ourCards.cost')}
      bind:value={() => values.cost, (cost) => Object.assign(values, withCost(values, cost))}
    />{/if}
  <Amount label={t('companionMenu.card.value')} bind:value={values.value} />
  {#if !isCollectable(card) && !isSetUp}
    <Tap aria-pressed={values.action} onclick={() => (values.action = !values.action)}>
      {t('entering.pad.isAction')}
    </Tap>
  {/if}
  <Tap look="primary" onclick={ondone}>{t('companionMenu.card.change')}</Tap>
</div>
