<!-- @component Any card that can go into a pool: mana in one tap, an action card in two. -->
<script lang="ts">
  import { isAction, type Card } from '@shared/game/cards';
  import { facesOfType, manaCard, unnamedAction } from '@shared/play/companion/faces';
  import { mana } from '@shared/text/figures';
  import { t } from '../../app/text';
  import { useSession } from '../session.svelte';
  import AmountPad from './AmountPad.svelte';
  import FaceKey from './FaceKey.svelte';
  import Tap from './Tap.svelte';

  const { onpick }: { onpick: (card: Card) => void } = $props();
  const session = useSession();
  const { screen } = $derived(session);
  const manaFaces = $derived(facesOfType(screen, 'mana'));
  const actions = $derived(screen.faces.filter(isAction));
  let action = $state(false);

  const amounts = $derived.by(() => {
    const usual = screen.deck ? [] : [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    return [...new Set([...usual, ...manaFaces.map(({ value }) => value)])].sort((a, b) => a - b);
  });

  function pick(value: number): void {
    const known = manaFaces.find((face) => face.value === value);
    onpick(action ? unnamedAction(value) : (known ?? manaCard(value)));
  }
</script>

{#if !action || !screen.deck}
  <AmountPad
    label={action ? t('entering.pad.actionValue') : t('entering.pad.manaValue')}
    {amounts}
    complete={screen.deck !== null}
    onpick={pick}
  />
{/if}
<div class="row">
  <Tap hotkey="a" aria-pressed={action} onclick={() => (action = !action)}>{t('entering.pad.isAction')}</Tap>
  {#if action && !screen.deck}<span class="soft">{t('entering.pad.tapCorner')}</span>{/if}
</div>
{#if actions.length > 0 && (action || !screen.deck)}
  <div class="keys" role="group" aria-label={t('entering.pad.actions')}>
    {#each actions as card (card)}
      <FaceKey {card} note={mana(card.value)} onclick={() => onpick(card)} />
    {/each}
  </div>
{/if}
