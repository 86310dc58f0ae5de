<!-- @component One seat's panel with its buttons: the usual plays for whoever is up, and on the others, the attacks on them. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Eraser from '@lucide/svelte/icons/eraser';
  import Landmark from '@lucide/svelte/icons/landmark';
  import Shield from '@lucide/svelte/icons/shield';
  import Swords from '@lucide/svelte/icons/swords';
  import { isAction, isCast } from '@shared/cards';
  import { hueOf, type Hue } from '@shared/companion/faces';
  import { asksWhichCards, isAimed, targetsOf } from '@shared/effects';
  import type { Seat } from '@shared/table';
  import { mana } from '@shared/words';
  import Prose from '../../ui/Prose.svelte';
  import { collectionOf, facesOfType } from '../cards';
  import Tap from '../controls/Tap.svelte';
  import { bank, hit, playColor } from '../one-tap';
  import { useSession } from '../session.svelte';
  import ActionsSheet from '../sheets/ActionsSheet.svelte';
  import AttackSheet from '../sheets/AttackSheet.svelte';
  import BankSheet from '../sheets/BankSheet.svelte';
  import HistorySheet from '../sheets/HistorySheet.svelte';
  import WardSheet from '../sheets/WardSheet.svelte';
  import SeatPanel from './SeatPanel.svelte';

  /** `pad` keeps the plays on it whoever is up. */
  const { seat, pad = false }: { seat: Seat; pad?: boolean } = $props();
  const session = useSession();
  const { screen } = $derived(session);
  const isUp = $derived(
    !screen.table.result &&
      session.mayEnterFor(seat) &&
      (pad || !session.isReferee || screen.upNext === seat),
  );

  const USUAL_VALUES = [1, 2, 3, 4, 5];
  const KEY_PX = 50;
  const OTHER_KEYS = 3;
  const MOST_HITS = 3;
  let width = $state(0);
  let removing = $state(false);

  const keys = $derived(Math.floor(width / KEY_PX));
  const values = $derived.by(() => {
    const known = screen.faces
      .filter((card) => card.effect.type === 'mana' || isAction(card))
      .map(({ value }) => value);
    // Values that the table is known to have go before the merely usual ones.
    const all = [...new Set([...known, ...(screen.deck ? [] : USUAL_VALUES)])].filter(Boolean);
    return all.slice(0, Math.max(USUAL_VALUES.length, keys - OTHER_KEYS - 1)).sort((a, b) => a - b);
  });
  const hits = $derived(
    [
      ...facesOfType(screen, 'attack'),
      ...screen.faces.filter(
        (card) =>
          isCast(card) &&
          isAimed(card.effect) &&
          targetsOf(card.effect).length === 0 &&
          !asksWhichCards(card.effect),
      ),
    ].slice(0, MOST_HITS),
  );

  function remove(hue: Hue): void {
    removing = false;
    const card = collectionOf(screen.table, seat).findLast((held) => hueOf(held.card) === hue)?.id;
    if (card !== undefined) session.enqueue(() => ({ type: 'moveCard', card, to: null, correction: false }));
  }

  function open(sheet: typeof BankSheet): void {
    if (!session.isReferee) session.seat = seat;
    session.open(sheet, { seat });
  }
</script>

<SeatPanel
  {screen}
  {seat}
  onask={(_, color) => session.open(HistorySheet, { seat, color })}
  onplay={isUp ? (hue) => (removing ? remove(hue) : playColor(session, seat, hue)) : undefined}
>
  {#snippet actions()}
    <div class="actions" bind:clientWidth={width}>
      {#if screen.level === 'tally'}
        {#each [-1, 1] as const as by (by)}
          <Tap
            class="value"
            label="One mana {by < 0 ? 'less' : 'more'}"
            data-one-tap
            data-repeats
            onclick={() =>
              session.enqueue(() =>
                session.screen.table.seats[seat].poolTotal + by < 0 ? null : { type: 'countMana', seat, by },
              )}
          >
            <Prose text="{by < 0 ? '−' : '+'} {mana(1)}" />
          </Tap>
        {/each}
        <Tap icon={Eraser} aria-pressed={removing} data-one-tap onclick={() => (removing = !removing)}>
          {removing ? 'Tap which' : 'Lose a color'}
        </Tap>
      {:else if isUp}
        {#each values as value (value)}
          <Tap
            class="value"
            label="Bank {value} mana"
            data-one-tap
            onclick={() => bank(session, seat, value)}
          >
            <Prose text={mana(value)} />
          </Tap>
        {/each}
        {#if keys > values.length + OTHER_KEYS}<Tap
            icon={Landmark}
            label="Bank"
            onclick={() => open(BankSheet)}
          />{/if}
        <Tap
          icon={Shield}
          label="Set up a ward: tap, or drag onto its color"
          data-from-hand
          onclick={() => open(WardSheet)}
        />
        <Tap icon={Swords} label="Attack" onclick={() => open(AttackSheet)} />
      {:else}
        {#each hits as card (card)}
          <Tap
            class="hit"
            icon={Swords}
            label="Hit with {card.name}"
            data-one-tap
            onclick={() => hit(session, seat, card)}
          >
            <span class="one-line">{card.name}</span>
          </Tap>
        {:else}
          <Tap
            icon={Swords}
            onclick={() => session.open(AttackSheet, { seat: session.player, target: seat })}
          >
            Attack them
          </Tap>
        {/each}
      {/if}
      {#if session.mayEnterFor(seat)}<Tap
          class="more"
          icon={Ellipsis}
          label="More"
          onclick={() => open(ActionsSheet)}
        />{/if}
    </div>
  {/snippet}
</SeatPanel>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
    font-size: min(1.05em * var(--text-scale), 1.2em);
  }
  .actions > :global(button.touch) {
    flex: 1 1 auto;
    min-width: 44px;
    min-height: max(44px, 2.5em);
    padding-inline: 0.15em;
  }
  .actions > :global(button.touch.value) {
    color: var(--mana);
  }
  .actions > :global(button.touch.hit) {
    flex-basis: 0;
    gap: 0.25em;
    color: var(--ink-soft);
  }
  .actions > :global(button.touch.more) {
    flex: 0 0 max(44px, 2.5em);
  }
</style>
