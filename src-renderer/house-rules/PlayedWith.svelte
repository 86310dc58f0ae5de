<!-- @component A game's deck and house rules, by name. -->
<script lang="ts">
  import { changedSettings, type HouseRules } from '@shared/game/house-rules';
  import { dotted, type Phrase } from '@shared/text/phrase';
  import { deckInWords } from '@shared/workshop/setup-names';
  import { say } from '../app/text';

  interface Props {
    /** Null for a table's own cards. */
    deckName: string | null;
    rules: HouseRules;
    rulesName: Phrase;
  }

  const { deckName, rules, rulesName }: Props = $props();
  const both = $derived(dotted([deckInWords(deckName), rulesName]));
  const changes = $derived(changedSettings(rules));
</script>

<span title={[both, ...changes].map(say).join('\n')}>{say(both)}</span>
