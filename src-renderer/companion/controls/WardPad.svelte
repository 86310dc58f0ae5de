<!-- @component A defense card: one of a known deck's, or one for each color (O20). -->
<script lang="ts">
  import { kindOf, type Card } from '@shared/game/cards';
  import { COLORS } from '@shared/game/colors';
  import { wardCard } from '@shared/play/companion/faces';
  import { t } from '../../app/text';
  import { hotkeyOf } from '../cards';
  import { useSession } from '../session.svelte';
  import FaceKey from './FaceKey.svelte';

  const { onpick }: { onpick: (card: Card) => void } = $props();
  const { deck, faces } = useSession().screen;
  const named = faces.filter((card) => kindOf(card) === 'defense');
  const untaught = COLORS.filter(
    (color) => !named.some(({ effect }) => effect.type === 'ward' && effect.color === color),
  );
  const wards = deck && named.length > 0 ? named : [...named, ...untaught.map(wardCard)];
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
