<!-- @component A choice for a finger. `name` is its label's key, and an option's key is that with the option's value added. -->
<script lang="ts" generics="Name extends Key, Value extends string | number | boolean">
  import type { Key } from '@shared/text/phrase';
  import { say } from '../../app/text';
  import Choice from '../../ui/Choice.svelte';

  type Worded = `${Name}.${Value}` extends Key ? readonly Value[] : never;

  let { name, values, value = $bindable() }: { name: Name; values: Worded; value: Value } = $props();
  const options = $derived(values.map((its) => [its, say({ key: `${name}.${its}` as Key })] as const));
</script>

<Choice touch label={say({ key: name })} {options} bind:value />
