<!-- @component Everything else that one player can do. A known deck's cards go by their names. -->
<script lang="ts">
  import { isCast, kindOf, type Card } from '@shared/game/cards';
  import type { EffectType } from '@shared/game/effects/effect';
  import { unnamed } from '@shared/play/companion/faces';
  import { EFFECTS } from '@shared/game/effects';
  import type { Seat } from '@shared/play/table';
  import { cast } from '../../cast';
  import FaceKey from '../../controls/FaceKey.svelte';
  import Key from '../../controls/Key.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import { useSession } from '../../session.svelte';
  import ArrangeSheet from '../menu/ArrangeSheet.svelte';
  import AttackSheet from './AttackSheet.svelte';
  import BankSheet from './BankSheet.svelte';
  import CaptureSheet from './CaptureSheet.svelte';
  import LeaveSheet from '../menu/LeaveSheet.svelte';
  import OurCardsSheet from '../menu/OurCardsSheet.svelte';
  import OweSheet from '../losses/OweSheet.svelte';
  import WardSheet from './WardSheet.svelte';
  import WildSheet from './WildSheet.svelte';

  const { seat }: { seat: Seat } = $props();
  const session = useSession();
  const { screen } = $derived(session);
  const isEmpty = $derived.by(() => {
    const { active, playsUsed, rules } = screen.table;
    return seat === active && playsUsed === 0 ? screen.draw !== rules.draw : screen.emptyHands.includes(seat);
  });

  /** What a table with its own cards can enter without naming a card. */
  const COMMON: [type: EffectType, name: string, hotkey: string][] = [
    ['steal', 'Steal', 's'],
    ['swap', 'Swap', 'w'],
    ['usurp', 'Take a set', 't'],
    ['resurrection', 'Resurrect', 'r'],
    ['dispel', 'Remove a ward', 'x'],
  ];

  const known = $derived(screen.faces.map(({ effect }) => effect.type));
  const keys = $derived([
    ...COMMON.filter(([type]) => !known.includes(type)).map(([type, name]) => ({
      card: unnamed(EFFECTS[type].sample),
      name,
    })),
    ...screen.faces.filter(isCast).map((card) => ({ card, name: card.name })),
  ]);
  const written = (kind: 'trick' | 'deck'): Card => unnamed({ type: 'tableOnly', kind, text: '' });
</script>

<Sheet {seat} title="{session.nameOf(seat)}: more" width="52rem">
  <div class="keys" role="group" aria-label="Plays">
    {#each keys as { card, name }, index (index)}
      {const { type } = $derived(card.effect)}
      <FaceKey
        card={{ ...card, name }}
        note={kindOf(card) === 'deck' ? 'uses no play' : undefined}
        hotkey={keys.findIndex((key) => key.card.effect.type === type) === index
          ? COMMON.find(([common]) => common === type)?.[2]
          : undefined}
        onclick={() => cast(session, seat, card)}
      />
    {/each}
    {#if !screen.deck}
      <FaceKey
        card={{ name: 'Deck card', value: 0, effect: EFFECTS.insight.sample }}
        note="uses no play"
        hotkey="d"
        onclick={() => cast(session, seat, written('deck'))}
      />
    {/if}
    <FaceKey
      card={{ ...written('trick'), name: 'Other action card' }}
      hotkey="o"
      onclick={() => cast(session, seat, written('trick'))}
    />
  </div>
  <div class="keys">
    <Key text="Bank" hotkey="b" onclick={() => session.open(BankSheet, { seat })} />
    <Key text="Capture" hotkey="e" onclick={() => session.open(CaptureSheet, { seat })} />
    <Key text="Attack" hotkey="a" onclick={() => session.open(AttackSheet, { seat })} />
    <Key
      text="Conjure a color"
      hotkey="c"
      onclick={() => session.open(CaptureSheet, { seat, onlyConjure: true })}
    />
    <Key text="Move a wild" hotkey="m" onclick={() => session.open(WildSheet, { seat })} />
    <Key text="Set up a ward" hotkey="u" onclick={() => session.open(WardSheet, { seat })} />
    <Key text="Discard" hotkey="i" onclick={() => session.play({ type: 'discard', seat })} />
  </div>
  <div class="part" role="group" aria-label="Not a play">
    <h3 class="caption">Not a play</h3>
    <div class="keys">
      <Key
        text="Move, add or remove a card"
        hotkey="k"
        onclick={() => session.open(ArrangeSheet, { seat })}
      />
      <Key text="Owes a payment" hotkey="p" onclick={() => session.open(OweSheet, { seat })} />
      {#if session.isReferee}
        <Key
          text="Hand is empty"
          note="draws {screen.table.rules.emptyHandDraw}"
          hotkey="h"
          aria-pressed={isEmpty}
          onclick={() => session.play({ type: 'markHand', seat, empty: !isEmpty })}
        />
      {/if}
      {#if !screen.deck && session.offers.wholeTable}<Key
          text="Teach a card"
          hotkey="n"
          onclick={() => session.open(OurCardsSheet, { page: 'actions' })}
        />{/if}
      <Key text="Leaves the game" onclick={() => session.open(LeaveSheet, { seat })} />
    </div>
  </div>
</Sheet>
