<!-- @component What can be done with the card that was picked up. -->
<script lang="ts">
  import { cardText } from '@shared/text/card-text';
  import type { CardId } from '@shared/game/cards';
  import { msg } from '@shared/text/phrase';
  import { t } from '../../app/text';
  import { MANA_ONLY_TEXT } from '../../cards/look';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { faceOf } from '../../board/board-view';
  import { useSession } from '../session.svelte';
  import AttackPrompt from './AttackPrompt.svelte';
  import CapturePrompt from './CapturePrompt.svelte';
  import CastPrompt from './CastPrompt.svelte';
  import Colors from './Colors.svelte';
  import OtherUses from './OtherUses.svelte';
  import Prompt from './Prompt.svelte';

  const { card }: { card: CardId } = $props();
  const session = useSession();
  const { view, advice } = $derived(session.screen);
  const face = $derived(view.cards[card]);
  const name = $derived(session.cardName(card));
  const enhanced = $derived(session.movesOf('attack').find((move) => move.enhancements.includes(card)));
  const wildMoves = $derived(session.movesOf('moveWild', card));
  const whyNot = $derived(advice?.whyNot[card]);
</script>

{#if session.movesOf('capture', card).length > 0}
  <CapturePrompt {card} />
{:else if session.movesOf('attack', card).length > 0}
  <AttackPrompt {card} />
{:else if enhanced}
  <AttackPrompt card={enhanced.card} enhancement={card} />
{:else if session.movesOf('cast', card).some(({ picks, target }) => picks.length > 0 || target !== null)}
  <CastPrompt {card} />
{:else if wildMoves.length > 0}
  <Prompt title={msg('prompt.wild.move', { card: name })} note={msg('prompt.wild.isFree')}>
    <Colors
      label={t('prompt.wild.standsFor')}
      colors={wildMoves.map(({ color }) => color)}
      onpick={(color) => session.play({ type: 'moveWild', card, color })}
    />
    {#snippet buttons()}<OtherUses {card} />{/snippet}
  </Prompt>
{:else}
  {const text = $derived(faceOf(view, card).manaOnly ? MANA_ONLY_TEXT : cardText(face, view.setSizes))}
  {#snippet refusal()}{#if whyNot}<Notice {...whyNot} />{/if}{/snippet}
  <Prompt title={name} note={whyNot ? refusal : text}>
    {#snippet buttons()}
      {#each [...session.movesOf('cast', card), ...session.movesOf('setWard', card)] as move (move)}
        <Button look="primary" data-primary onclick={() => session.play(move)}>
          {t(`moves.${move.type}`, { card: name })}
        </Button>
      {/each}
      <OtherUses {card} />
    {/snippet}
  </Prompt>
{/if}
