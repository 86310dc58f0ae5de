<!-- @component Everything else that one player can do. A known deck's cards go by their names. -->
<script lang="ts">
  import { kindOf, type Card } from '@shared/game/cards';
  import { unnamed } from '@shared/play/companion/faces';
  import type { CommonEffect } from '@shared/play/companion/offers';
  import { EFFECTS } from '@shared/game/effects';
  import type { Seat } from '@shared/play/table';
  import { cardName } from '@shared/text/names';
  import { t } from '../../../app/text';
  import { cast, playPointed } from '../../cast';
  import FaceKey from '../../controls/FaceKey.svelte';
  import Key from '../../controls/Key.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import { useSession } from '../../session.svelte';
  import ArrangeSheet from '../menu/ArrangeSheet.svelte';
  import AttackSheet from './AttackSheet.svelte';
  import BankSheet from './BankSheet.svelte';
  import CaptureSheet from './CaptureSheet.svelte';
  import LeaveSheet from '../menu/LeaveSheet.svelte';
  import OtherActionSheet from './OtherActionSheet.svelte';
  import OurCardsSheet from '../menu/OurCardsSheet.svelte';
  import OweSheet from '../losses/OweSheet.svelte';
  import WardSheet from './WardSheet.svelte';
  import WildSheet from './WildSheet.svelte';

  const { seat }: { seat: Seat } = $props();
  const session = useSession();
  const { screen } = $derived(session);
  const { isHandEmpty } = $derived(session.offers.panels[seat]);
  const { casts } = $derived(session.offers);

  const KEYS: Record<CommonEffect, string> = {
    steal: 's',
    swap: 'w',
    usurp: 't',
    resurrection: 'r',
    dispel: 'x',
  };

  /** Of several cards with one effect, the first has its key. */
  function hotkeyOf(card: Card): string | undefined {
    const { type } = card.effect;
    const first = casts.find((its) => its.card.effect.type === type);
    return first?.card === card ? KEYS[type as CommonEffect] : undefined;
  }

  const written = (kind: 'trick' | 'deck'): Card => unnamed({ type: 'tableOnly', kind, text: '' });
  const open = (sheet: typeof BankSheet) => (): void => session.open(sheet, { seat });
</script>

<Sheet {seat} title={t('entering.more.title', { who: session.names[seat] })} width="52rem">
  <div class="keys" role="group" aria-label={t('entering.more.plays')}>
    {#each casts as offered (offered)}
      {const { card } = $derived(offered)}
      <FaceKey
        {card}
        text={cardName(card) || t(`entering.more.${card.effect.type as CommonEffect}`)}
        note={kindOf(card) === 'deck' ? t('entering.more.noPlay') : undefined}
        hotkey={hotkeyOf(card)}
        onclick={() => cast(session, seat, offered)}
      />
    {/each}
    {#if !screen.deck}
      <FaceKey
        card={unnamed(EFFECTS.insight.sample)}
        text={t('entering.more.deckCard')}
        note={t('entering.more.noPlay')}
        hotkey="d"
        onclick={() => playPointed(session, { seat, card: written('deck'), target: null, picks: [] })}
      />
    {/if}
    <FaceKey
      card={written('trick')}
      text={t('entering.more.otherCard')}
      hotkey="o"
      onclick={() => session.open(OtherActionSheet, { seat, card: written('trick') })}
    />
  </div>
  <div class="keys">
    <Key text={t('companion.deed.bank')} hotkey="b" onclick={open(BankSheet)} />
    <Key text={t('companion.deed.capture')} hotkey="e" onclick={open(CaptureSheet)} />
    <Key text={t('companion.deed.hit')} hotkey="a" onclick={open(AttackSheet)} />
    <Key
      text={t('entering.more.conjure')}
      hotkey="c"
      onclick={() => session.open(CaptureSheet, { seat, onlyConjure: true })}
    />
    <Key text={t('entering.more.moveWild')} hotkey="m" onclick={open(WildSheet)} />
    <Key text={t('entering.more.ward')} hotkey="u" onclick={open(WardSheet)} />
    <Key
      text={t('companion.move.discard')}
      hotkey="i"
      onclick={() => session.play({ type: 'discard', seat })}
    />
  </div>
  <div class="part" role="group" aria-label={t('entering.more.notPlays')}>
    <h3 class="caption">{t('entering.more.notPlays')}</h3>
    <div class="keys">
      <Key text={t('companionMenu.arrange')} hotkey="k" onclick={open(ArrangeSheet)} />
      <Key text={t('entering.more.owes')} hotkey="p" onclick={open(OweSheet)} />
      {#if session.isReferee}
        <Key
          text={t('entering.more.emptyHand')}
          note={t('entering.more.draws', { count: screen.table.rules.emptyHandDraw })}
          hotkey="h"
          aria-pressed={isHandEmpty}
          onclick={() => session.play({ type: 'markHand', seat, empty: !isHandEmpty })}
        />
      {/if}
      {#if !screen.deck && session.offers.forEveryone}
        <Key
          text={t('entering.more.teach')}
          hotkey="n"
          onclick={() => session.open(OurCardsSheet, { page: 'actions' })}
        />
      {/if}
      <Key text={t('entering.more.leaves')} onclick={open(LeaveSheet)} />
    </div>
  </div>
</Sheet>
