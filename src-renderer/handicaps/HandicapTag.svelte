<!-- @component In one word, where there is no room for more. Pointing at it tells who has which handicap. -->
<script lang="ts">
  import type { HouseRules } from '@shared/game/house-rules';
  import type { Handicaps } from '@shared/play/handicap';
  import { handicapsInWords } from '@shared/text/handicap-text';
  import { say, t } from '../app/text';

  const { rules, handicaps, names }: { rules: HouseRules; handicaps: Handicaps; names: readonly string[] } =
    $props();
</script>

{#if handicaps.some(Boolean)}
  · <span title={say(handicapsInWords(rules, handicaps, names))}>{t('handicaps.title')}</span>
{/if}
