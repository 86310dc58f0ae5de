<script lang="ts">
  import { costOf, type CardId } from '@shared/game/cards';
  import type { Color } from '@shared/game/colors';
  import { msg } from '@shared/text/phrase';
  import { colorName } from '@shared/text/names';
  import { t } from '../../app/text';
  import { useSession } from '../session.svelte';
  import Colors from './Colors.svelte';
  import OtherUses from './OtherUses.svelte';
  import PaymentPrompt from './PaymentPrompt.svelte';
  import Prompt from './Prompt.svelte';

  const { card }: { card: CardId } = $props();
  const session = useSession();
  const face = $derived(session.screen.view.cards[card]);
  const colors = $derived(session.movesOf('capture', card).map((move) => move.color));
  let standsFor = $state<Color | null>(null);
  const asksColor = $derived(face.effect.type === 'wild' && standsFor === null);
  const color = $derived(standsFor ?? colors[0]);
  const facts = $derived({ card: session.cardName(card), cost: costOf(face) });
</script>

{#if asksColor}
  <Prompt title={msg('prompt.wild.whichColor', facts)} note={msg('prompt.wild.canChange')}>
    <Colors label={t('prompt.wild.standsFor')} {colors} onpick={(picked) => (standsFor = picked)} />
    {#snippet buttons()}<OtherUses {card} />{/snippet}
  </Prompt>
{/if}
<PaymentPrompt
  title={standsFor
    ? msg('prompt.captureAs', { ...facts, color: colorName(color) })
    : msg('prompt.capture', facts)}
  verb="capture"
  hidden={asksColor}
  moveWith={(pay) => ({ type: 'capture', card, color, pay })}
>
  <OtherUses {card} />
</PaymentPrompt>
