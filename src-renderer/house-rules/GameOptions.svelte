<!-- @component The deck and house rules of a game about to start. -->
<script lang="ts">
  import type { Deck } from '@shared/cards';
  import type { Mode } from '@shared/game-record';
  import { settingsInWords, type HouseRules } from '@shared/house-rules';

  interface Props {
    mode: Mode;
    players: number;
    /** Null only in the companion, for a table that plays with its own cards. */
    deck: Deck | null;
    rules: HouseRules;
  }

  let { mode, players, deck = $bindable(), rules = $bindable() }: Props = $props();
</script>

<p>
  {deck?.name ?? 'Our own cards'}, {mode}, {players} players, {settingsInWords(rules).filter(
    ({ changed }) => changed,
  ).length} house rules.
</p>
