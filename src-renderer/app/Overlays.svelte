<script lang="ts">
  import Rulebook from '../rulebook/Rulebook.svelte';
  import Settings from '../settings/Settings.svelte';
  import ShortcutSheet from '../settings/ShortcutSheet.svelte';
  import { overlays } from './overlays.svelte';

  const onclose = (): void => void (overlays.open = null);
</script>

{#if overlays.open?.name === 'rulebook'}
  <Rulebook opening={overlays.open} {onclose} />
{:else if overlays.open?.name === 'settings'}
  <Settings {onclose} />
{:else if overlays.open?.name === 'shortcuts'}
  <ShortcutSheet {onclose} />
{/if}
