<!-- @component The rulebook, the shortcut sheet and the settings, at the end of every screen's top bar. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Settings from '@lucide/svelte/icons/settings';
  import { COMMANDS } from '../app/commands';
  import Button from './Button.svelte';

  const { size = 'normal' }: { size?: 'small' | 'normal' | 'touch' } = $props();
</script>

<Button look="quiet" {size} icon={BookOpen} key="F1" onclick={COMMANDS.rulebook}>Rules</Button>
<Button look="quiet" {size} icon={Keyboard} label="Keyboard shortcuts" onclick={COMMANDS.shortcuts} />
<Button look="quiet" {size} icon={Settings} label="Settings" onclick={COMMANDS.settings} />
