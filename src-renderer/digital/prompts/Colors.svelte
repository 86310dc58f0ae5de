<!-- @component Colors to choose among, each with what the viewer already has of it. -->
<script lang="ts">
  import type { Color } from '@shared/game/colors';
  import { colorName } from '@shared/text/names';
  import { say } from '../../app/text';
  import ColorSymbol from '../../cards/ColorSymbol.svelte';
  import Button from '../../ui/Button.svelte';
  import { useSession } from '../session.svelte';
  import ChoiceRow from './ChoiceRow.svelte';

  const { label, colors, onpick }: { label: string; colors: Color[]; onpick: (color: Color) => void } =
    $props();
  const session = useSession();

  function tally(color: Color): string {
    const view = session.seatView;
    const held = view?.seats[view.seat].colors.find((standing) => standing.color === color);
    return held ? `${held.cards.length}/${held.need}` : '';
  }
</script>

<ChoiceRow {label} first tight>
  {#each colors as color (color)}
    <Button size="small" data-choice onclick={() => onpick(color)}>
      <ColorSymbol {color} />{say(colorName(color))}
      {tally(color)}
    </Button>
  {/each}
</ChoiceRow>
