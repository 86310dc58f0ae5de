<!-- @component A color or wild card. It asks for the cost of one that it has not met. -->
<script lang="ts">
  import { costOf, type Card } from '@shared/game/cards';
  import { facesOfColor, colorCard, COLORS_AND_WILD, type ColorOrWild } from '@shared/play/companion/faces';
  import type { Seat } from '@shared/play/table';
  import { mana } from '@shared/text/figures';
  import { colorName } from '@shared/text/names';
  import { dotted } from '@shared/text/phrase';
  import { say, t } from '../../app/text';
  import { useSession } from '../session.svelte';
  import AmountPad from './AmountPad.svelte';
  import FaceKey from './FaceKey.svelte';
  import ColorOrWildPad from './ColorOrWildPad.svelte';
  import ColorSymbol from '../../cards/ColorSymbol.svelte';
  import Tap from './Tap.svelte';

  /** `seat` is whose progress to show beside each color. `colorOrWild` is one that has been tapped already. */
  const given: { seat: Seat | null; colorOrWild?: ColorOrWild; onpick: (card: Card) => void } = $props();
  const session = useSession();
  const { table } = $derived(session.screen);
  let asking = $derived<ColorOrWild | null>(given.colorOrWild ?? null);

  const facesOf = (colorOrWild: ColorOrWild): Card[] => facesOfColor(session.screen, colorOrWild);

  function noteOf(colorOrWild: ColorOrWild): string {
    const costs = new Set(facesOf(colorOrWild).map((face) => mana(costOf(face))));
    const colors = given.seat === null ? [] : table.seats[given.seat].colors;
    const held = colors.find(({ color }) => color === colorOrWild);
    const progress = held && t('entering.pad.has', { count: held.cards.length, need: held.need });
    return say(dotted([[...costs].join('/'), progress]));
  }

  function pick(card: Card): void {
    asking = null;
    given.onpick(card);
  }

  function choose(colorOrWild: ColorOrWild): void {
    const known = facesOf(colorOrWild);
    if (known.length === 1) pick(known[0]);
    else asking = colorOrWild;
  }
</script>

{#if asking}
  {const colorOrWild = $derived(asking)}
  {#if facesOf(colorOrWild).length > 0}
    <div class="keys" role="group" aria-label={t('entering.pad.which', { color: colorName(colorOrWild) })}>
      {#each facesOf(colorOrWild) as card (card)}
        <FaceKey {card} note={t('entering.pad.costs', { cost: costOf(card) })} onclick={() => pick(card)} />
      {/each}
    </div>
  {:else}
    <p class="lead" role="status">
      <ColorSymbol color={colorOrWild} />
      {t('entering.pad.askCost', { color: colorName(colorOrWild) })}
    </p>
    <AmountPad
      label={t('entering.pad.cost')}
      onpick={(cost) => pick(colorCard(colorOrWild, { cost, value: cost }))}
    />
  {/if}
  <div class="row">
    <Tap look="quiet" onclick={() => (asking = null)}>{t('entering.pad.anotherColor')}</Tap>
  </div>
{:else}
  <ColorOrWildPad label={t('entering.pad.colors')} colorsAndWild={COLORS_AND_WILD} {noteOf} onpick={choose} />
{/if}
