<!-- @component Everything else that one player can do. A known deck's cards go by their names. -->
<script lang="ts">
  import { isCast, kindOf, type Card } from '@shared/game/cards';
  import { facesOfType, unnamed } from '@shared/play/companion/faces';
  import { EFFECTS } from '@shared/game/effects';
  import type { Seat } from '@shared/play/table';
  import { cardName } from '@shared/text/names';
  import type { Phrase } from '@shared/text/phrase';
  import { t } from '../../../app/text';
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
  const { isHandEmpty } = $derived(session.offers.panels[seat]);

  /** The effects that can be entered without naming a card, each with its key. */
  const COMMON = { steal: 's', swap: 'w', usurp: 't', resurrection: 'r', dispel: 'x' };

  const untaught = $derived(
    (Object.keys(COMMON) as (keyof typeof COMMON)[]).filter((type) => facesOfType(screen, type).length === 0),
  );
  const named = $derived(screen.faces.filter(isCast));

  /** Of several cards with one effect, the first has its key. */
  function hotkeyOf(card: Card): string | undefined {
    const { type } = card.effect;
    return facesOfType(screen, type)[0] === card ? COMMON[type as keyof typeof COMMON] : undefined;
  }

  const written = (kind: 'trick' | 'deck'): Card => unnamed({ type: 'tableOnly', kind, text: '' });
  const open = (sheet: typeof BankSheet) => (): void => session.open(sheet, { seat });
</script>

{#snippet castKey(card: Card, text: Phrase, hotkey: string | undefined)}
  {const note = $derived(kindOf(card) === 'deck' ? t('entering.more.noPlay') : undefined)}
  <FaceKey {card} {text} {note} {hotkey} onclick={() => cast(session, seat, card)} />
{/snippet}

<Sheet {seat} title={t('entering.more.title', { who: session.names[seat] })} width="52rem">
  <div class="keys" role="group" aria-label={t('entering.more.plays')}>
    {#each untaught as type (type)}
      {@render castKey(unnamed(EFFECTS[type].sample), t(`entering.more.${type}`), COMMON[type])}
    {/each}
    {#each named as card (card)}{@render castKey(card, cardName(card), hotkeyOf(card))}{/each}
    {#if !screen.deck}
      <FaceKey
        card={unnamed(EFFECTS.insight.sample)}
        text={t('entering.more.deckCard')}
        note={t('entering.more.noPlay')}
        hotkey="d"
        onclick={() => cast(session, seat, written('deck'))}
      />
    {/if}
    {@render castKey(written('trick'), t('entering.more.otherCard'), 'o')}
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
