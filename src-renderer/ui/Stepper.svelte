<!-- @component A small whole number, with a button on each side. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '../app/text';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    size?: 'small' | 'touch';
  }

  let { label, value = $bindable(), min, max, size = 'small' }: Props = $props();
  /** The number is announced only once the stepper has had the focus. Earlier it would be read out with no label. */
  let wasFocused = $state(false);
</script>

<!-- At a limit the button stays enabled, because disabling it would drop the keyboard's focus. -->
<div role="group" aria-label={label} data-repeats onfocusin={() => (wasFocused = true)}>
  <Button
    {size}
    icon={Minus}
    label={t('common.less', { label })}
    aria-disabled={value <= min}
    onclick={() => (value = Math.max(min, value - 1))}
  />
  <output class="bold centered" aria-live={wasFocused ? 'polite' : 'off'}>{value}</output>
  <Button
    {size}
    icon={Plus}
    label={t('common.more', { label })}
    aria-disabled={value >= max}
    onclick={() => (value = Math.min(max, value + 1))}
  />
</div>

<style>
  div {
    display: inline-flex;
    align-items: center;
  }
  output {
    min-width: 2.2em;
  }
</style>
