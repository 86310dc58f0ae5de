<!-- @component The defense cards as a keypad. -->
<script lang="ts">
  import type { Card } from '@shared/game/cards';
  import { t } from '../../app/text';
  import { hotkeyOf } from '../cards';
  import { useSession } from '../session.svelte';
  import FaceKey from './FaceKey.svelte';

  const { onpick }: { onpick: (card: Card) => void } = $props();
  const { wards } = useSession().offers;
</script>

<div class="keys" role="group" aria-label={t('entering.pad.wards')}>
  {#each wards as card (card)}
    <FaceKey
      {card}
      hotkey={card.effect.type === 'ward' ? hotkeyOf(card) : undefined}
      onclick={() => onpick(card)}
    />
  {/each}
</div>
