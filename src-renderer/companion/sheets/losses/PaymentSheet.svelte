<!-- @component One open payment. An attack can still be defended against here. Closing it parks what is open, unless its payer has a phone. -->
<script lang="ts">
  import Menu from '@lucide/svelte/icons/menu';
  import Shield from '@lucide/svelte/icons/shield';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { untrack } from 'svelte';
  import type { CardId } from '@shared/game/cards';
  import { colorName } from '@shared/game/colors';
  import type { PaymentOffer } from '@shared/play/companion/offers';
  import { count, mana } from '@shared/text/words';
  import Prose from '../../../ui/Prose.svelte';
  import RuleTag from '../../../ui/RuleTag.svelte';
  import { among } from '../../cards';
  import PaymentCards from '../../controls/PaymentCards.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession } from '../../session.svelte';
  import { wayInWords } from '../../words';
  import Defense from './Defense.svelte';
  import MenuSheet from '../menu/MenuSheet.svelte';

  /** `first` is a card that has been chosen already. */
  const given: { payment: PaymentOffer; first?: CardId; defending?: boolean } = $props();
  const session = useSession();
  const { payment } = $derived(given);
  const { table, undo, draft, offers } = $derived(session.screen);
  const { debt, mayDefend, stops } = $derived(payment);
  const { id, seat, to, amount, cause, color, parked } = $derived(debt);

  let picked = $state.raw(untrack(() => (given.first === undefined ? null : [given.first])));
  let defending = $state(untrack(() => Boolean(given.defending) && mayDefend));
  /** Another device may have taken a chosen card meanwhile. */
  const chosen = $derived(picked && picked.filter((card) => payment.cards.includes(card)));
  const preview = session.previewOf(() => (defending ? null : { type: 'pay', debt: id, cards: chosen }));

  const cards = $derived(among(table, seat, payment.cards));
  const due = $derived(offers.payments.filter((other) => other.isDue && !session.isAside(other.debt)));
  const payee = $derived(to === null ? 'the discard pile' : session.nameOf(to));
  const reason = $derived(
    {
      attack: `${payee}’s attack${color ? ` through ${colorName(color)}` : ''}.`,
      defendedAttack: `What is left of ${payee}’s attack.`,
      lostAttack: `The attack was lost: ${payee}’s defense held.`,
      card: 'A card’s effect.',
    }[cause],
  );

  function leave(payments: PaymentOffer[], parking: PaymentOffer[]): void {
    const debts = parking.filter((other) => !other.debt.parked).map((other) => other.debt.id);
    session.putAside(payments.map((other) => other.debt));
    session.sheet = null;
    if (debts.length > 0) void session.play({ type: 'park', debts });
  }

  function close(): void {
    const closed = parked ? [payment] : [payment, ...due.filter((other) => other !== payment)];
    if (draft?.isQuick) session.close();
    else
      leave(
        closed,
        closed.filter(({ parksOnClose }) => parksOnClose),
      );
  }
</script>

<Sheet
  {seat}
  title={defending ? `${session.nameOf(seat)} defends` : `${session.nameOf(seat)} pays ${payee}`}
  width="52rem"
  onclose={() => (defending ? (defending = false) : close())}
>
  <p class="owed">
    <b><Prose text={mana(amount)} /></b>
    <span class="lead">
      {reason}
      {#if !parked && due.length > 1}<span class="soft">
          {count(due.length - 1, 'more payment')} to go.
        </span>{/if}
    </span>
  </p>
  {#if defending}
    <Defense {debt} />
  {:else if cards.length > 0}
    <PaymentCards
      {cards}
      {amount}
      preview={preview.current}
      bind:chosen={() => chosen, (cards) => (picked = cards)}
    />
  {:else}
    <p class="row">
      {session.nameOf(seat)} has nothing on the table to pay with. <RuleTag touch rule="O19" />
    </p>
  {/if}
  {#snippet footer()}
    {#if defending}
      <Tap look="quiet" onclick={() => (defending = false)}>No defense after all</Tap>
    {:else}
      <Tap look="quiet" icon={Menu} hotkey="t" onclick={() => session.open(MenuSheet, {})}>Table</Tap>
      {#if parked && offers.wholeTable}
        <Tap look="quiet" onclick={() => session.play({ type: 'waive', debt: id })}>Call it off</Tap>
      {:else if undo && !undo.way && !draft}
        <Tap look="quiet" icon={Undo2} label="Undo: {undo.text}" onclick={() => session.travel('undo')}>
          Undo
        </Tap>
      {/if}
      <Tap hotkey="l" onclick={() => leave([payment], [payment])}>Settle later</Tap>
      {#each stops as way (way.key)}
        <Tap icon={Shield} onclick={() => session.correct(way)}>{wayInWords(session.screen, way)}</Tap>
      {/each}
      {#if mayDefend}<Tap icon={Shield} hotkey="d" onclick={() => (defending = true)}>Defend</Tap>{/if}
      <Tap
        look="primary"
        key="Enter"
        data-autofocus
        onclick={() => session.play({ type: 'pay', debt: id, cards: chosen })}
      >
        {cards.length === 0 || chosen?.length === 0 ? 'Pay nothing' : 'Pay'}
      </Tap>
    {/if}
  {/snippet}
</Sheet>

<style>
  .owed {
    display: flex;
    gap: 1rem;
    align-items: center;
  }
  b {
    color: var(--mana);
    font-size: 3.2rem;
    line-height: 1;
  }
</style>
