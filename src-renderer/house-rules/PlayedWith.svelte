<!-- @component A game's deck and house rules, by name. -->
<script lang="ts">
  import { changedSettings, type HouseRules } from '@shared/game/house-rules';
  import { deckName } from '@shared/text/names';
  import { dotted, msg, type Phrase } from '@shared/text/phrase';
  import { say } from '../app/text';

  interface Props {
    /** Null for a table's own cards. */
    deckName: string | null;
    rules: HouseRules;
    rulesName: Phrase;
  }

  const { deckName: name, rules, rulesName }: Props = $props();
  const both = $derived(
    dotted([name === null ? msg('houseRules.deck.ourCards') : deckName(name), rulesName]),
  );
  const changes = $derived(changedSettings(rules));
</script>

<span title={[both, ...changes].map(say).join('\n')}>{say(both)}</span>
