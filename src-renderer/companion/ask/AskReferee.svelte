<!-- @component Questions for the referee. It enters nothing. In a game, it goes by that game's rules and offers its cards. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { overlays } from '../../app/overlays.svelte';
  import { t } from '../../app/text';
  import KeyDialog from '../controls/KeyDialog.svelte';
  import Options from '../controls/Options.svelte';
  import Tap from '../controls/Tap.svelte';
  import AttackQuestion from './AttackQuestion.svelte';
  import PayQuestion from './PayQuestion.svelte';
  import WinQuestion from './WinQuestion.svelte';

  const { onclose }: { onclose: () => void } = $props();
  let topic = $state<'attack' | 'pay' | 'win'>('attack');
</script>

<KeyDialog title={t('referee.ask.title')} width="54rem" height="38rem" {onclose}>
  <div class="topics row">
    <Options name="referee.ask.topic" values={['attack', 'pay', 'win']} bind:value={topic} />
    <Tap icon={BookOpen} onclick={() => (overlays.open = { name: 'rulebook', page: 'rules' })}>
      {t('referee.ask.lookUp')}
    </Tap>
  </div>
  {#if topic === 'attack'}<AttackQuestion />
  {:else if topic === 'pay'}<PayQuestion />
  {:else}<WinQuestion />{/if}
</KeyDialog>

<style>
  .topics {
    justify-content: space-between;
  }
</style>
