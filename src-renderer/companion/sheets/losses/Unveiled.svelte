<!-- @component The color that each player puts down from their hand (R31). -->
<script lang="ts">
  import type { Card } from '@shared/game/cards';
  import {
    facesOfColor,
    colorOrWildOf,
    COLORS_AND_WILD,
    type ColorOrWild,
  } from '@shared/play/companion/faces';
  import type { Seat } from '@shared/play/table';
  import { colorName } from '@shared/text/names';
  import { say } from '../../../app/text';
  import ColorSymbol from '../../../cards/ColorSymbol.svelte';
  import ColorCardPad from '../../controls/ColorCardPad.svelte';
  import Owned from '../../controls/Owned.svelte';
  import Tap from '../../controls/Tap.svelte';
  import type { Losses } from '../../losses.svelte';
  import { useSession } from '../../session.svelte';

  const { seats, losses }: { seats: Seat[]; losses: Losses } = $props();
  const session = useSession();
  /** A color that was tapped, and for which several cards or none are known. */
  let asking = $state.raw<{ seat: Seat; colorOrWild: ColorOrWild } | null>(null);

  const isShown = (seat: Seat, colorOrWild: ColorOrWild): boolean =>
    losses.unveiled.some((its) => its.seat === seat && colorOrWildOf(its.card) === colorOrWild);

  function put(seat: Seat, card: Card | null): void {
    losses.unveil(seat, card);
    asking = null;
  }

  function tap(seat: Seat, colorOrWild: ColorOrWild): void {
    const faces = facesOfColor(session.screen, colorOrWild);
    if (isShown(seat, colorOrWild)) put(seat, null);
    else if (faces.length === 1) put(seat, faces[0]);
    else asking = { seat, colorOrWild };
  }
</script>

{#if asking}
  {const { seat, colorOrWild } = $derived(asking)}
  <ColorCardPad seat={null} {colorOrWild} onpick={(card) => put(seat, card)} />
{:else}
  <div class="part">
    {#each seats as seat (seat)}
      <Owned owner={session.nameOf(seat)}>
        {#each COLORS_AND_WILD as colorOrWild (colorOrWild)}
          <Tap
            label={say(colorName(colorOrWild))}
            aria-pressed={isShown(seat, colorOrWild)}
            onclick={() => tap(seat, colorOrWild)}
          >
            <ColorSymbol color={colorOrWild} />
          </Tap>
        {/each}
      </Owned>
    {/each}
  </div>
{/if}
