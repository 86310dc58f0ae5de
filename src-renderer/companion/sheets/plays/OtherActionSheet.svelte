<!-- @component An action card that the companion cannot carry out, and the way on to whatever it does. -->
<script lang="ts">
  import type { Card } from '@shared/game/cards';
  import type { Seat } from '@shared/play/table';
  import { cardName } from '@shared/text/names';
  import { t } from '../../../app/text';
  import Prose from '../../../ui/Prose.svelte';
  import Key from '../../controls/Key.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import { useSession } from '../../session.svelte';
  import ArrangeSheet from '../menu/ArrangeSheet.svelte';
  import OweSheet from '../losses/OweSheet.svelte';

  const { seat, card }: { seat: Seat; card: Card } = $props();
  const session = useSession();

  const play = (then?: () => void): Promise<void> =>
    session.play({ type: 'cast', seat, card, target: null, picks: [], lost: null }, then);
</script>

<Sheet
  {seat}
  title={t('entering.other.title', {
    who: session.names[seat],
    card: cardName(card) || t('story.anActionCard'),
  })}
>
  {#if card.effect.type === 'tableOnly' && card.effect.text}<p class="lead">
      <Prose text={card.effect.text} />
    </p>{/if}
  <div class="keys" style:--columns="3" role="group" aria-label={t('entering.other.does')}>
    <Key text={t('entering.other.nothing')} hotkey="n" data-autofocus onclick={() => play()} />
    <Key
      text={t('entering.other.moves')}
      hotkey="k"
      onclick={() => play(() => session.open(ArrangeSheet, { seat, byCard: true }))}
    />
    <Key text={t('entering.other.pays')} hotkey="p" onclick={() => play(() => session.open(OweSheet, {}))} />
  </div>
</Sheet>
