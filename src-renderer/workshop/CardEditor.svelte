<!-- @component The selected card as it will look, and its fields. -->
<script lang="ts">
  import { DECK_LIMITS, isCataclysm, kindOf, type DeckEntry } from '@shared/game/cards';
  import type { EffectType } from '@shared/game/effects/effect';
  import { newCard, whyNotRecast } from '@shared/workshop/card-edits';
  import { EFFECT_TYPES } from '@shared/game/effects';
  import { cardName, effectName } from '@shared/text/names';
  import { msg, type Phrase } from '@shared/text/phrase';
  import { say, t } from '../app/text';
  import CardFace from '../cards/CardFace.svelte';
  import { cutOffWarning } from '../cards/fit.svelte';
  import Notice from '../ui/Notice.svelte';
  import EffectFields from './fields/EffectFields.svelte';
  import NumberField from './fields/NumberField.svelte';
  import type { OpenDeck } from './open-deck.svelte';
  import PictureField from './fields/PictureField.svelte';
  import SelectField from './fields/SelectField.svelte';
  import TextField from './fields/TextField.svelte';

  const { open, card }: { open: OpenDeck; card: DeckEntry } = $props();
  const cutOff = $derived(cutOffWarning({ cards: [card], setSizes: open.deck.setSizes }));

  function inWords(type: EffectType): string {
    const kind = kindOf(newCard(type, say));
    if (type === kind) return say(effectName(type));
    if (type === 'tableOnly' || type === 'built') return t(`workshop.effect.${type}`);
    return t('workshop.effect.ofKind', { effect: effectName(type), kind });
  }

  const effects = $derived(EFFECT_TYPES.map((type) => [type, inWords(type)] as const));
  /** Why a change of effect was refused. It is shown until the card changes. */
  let refused = $state.raw<{ card: DeckEntry; why: Phrase } | null>(null);

  function changeEffect(type: EffectType): void {
    const why = whyNotRecast(card, type);
    if (why) refused = { card, why };
    else open.changeEffect(type);
  }
</script>

<div class="preview"><CardFace {card} setSizes={open.deck.setSizes} /></div>
<div class="numbers">
  <NumberField
    label={t('workshop.card.copies')}
    min={1}
    max={card.copies + open.room}
    whyNoMore={t('workshop.deck.full', { most: DECK_LIMITS.cards })}
    value={card.copies}
    onchange={(copies) => open.changeCard({ copies }, 'copies')}
  />
  {#if !isCataclysm(card)}
    <NumberField
      label={t('workshop.card.value')}
      min={0}
      max={DECK_LIMITS.number}
      value={card.value}
      onchange={(value) => open.changeCard({ value }, 'value')}
    />
  {/if}
</div>
<div class="fields">
  <SelectField
    label={t('workshop.card.effect')}
    options={effects}
    value={card.effect.type}
    onchange={changeEffect}
  />
  {#if refused?.card === card}
    <Notice message={msg('workshop.card.keepsText', { why: refused.why })} />
  {/if}
  <TextField
    label={t('workshop.card.name')}
    value={say(cardName(card))}
    most={DECK_LIMITS.name}
    check={(name) => !name && t('workshop.card.needsName')}
    onchange={(name) => open.changeCard({ name }, 'name')}
  />
  <div class="parameters"><EffectFields {open} effect={card.effect} /></div>
  <PictureField {open} />
  {#if cutOff}<Notice message={t('workshop.card.cutOff')} />{/if}
</div>

<style>
  .preview {
    --card-width: 10.5rem;
  }
  .numbers,
  .fields,
  .parameters {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem 0.7rem;
    align-content: start;
  }
  .fields {
    grid-column: 1 / -1;
  }
  .parameters {
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
  }
</style>
