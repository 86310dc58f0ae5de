<!-- @component What the referee thinks of the chosen losses, or else how to choose them. -->
<script lang="ts">
  import { say, t } from '../../../app/text';
  import Notice from '../../../ui/Notice.svelte';
  import type { Losses } from '../../losses.svelte';

  const { losses }: { losses: Losses } = $props();
</script>

<div class="grow">
  {#each losses.preview.current?.advice.slice(0, 1) ?? [] as advice (say(advice.message))}
    <Notice {...advice} />
  {:else}
    <span class="soft">
      {t(losses.suggestion.current?.unveiling.length ? 'entering.losses.unveilHelp' : 'entering.losses.help')}
    </span>
  {/each}
</div>

<style>
  div {
    align-self: center;
  }
</style>
