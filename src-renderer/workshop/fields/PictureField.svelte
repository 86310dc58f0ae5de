<script lang="ts">
  import Image from '@lucide/svelte/icons/image';
  import X from '@lucide/svelte/icons/x';
  import { MEGABYTE, PICTURE_LIMITS } from '@shared/game/pictures';
  import { t } from '../../app/text';
  import Button from '../../ui/Button.svelte';
  import { choosePicture } from './choose-picture';
  import type { OpenDeck } from '../open-deck.svelte';

  const { open }: { open: OpenDeck } = $props();
  const remove = (): void => open.changeCard({ picture: undefined }, 'no picture');
</script>

<div class="row">
  <Button size="small" icon={Image} onclick={() => choosePicture(open)}>
    {t('workshop.picture.choose')}
  </Button>
  {#if open.card?.picture}
    <Button size="small" look="quiet" icon={X} onclick={remove}>{t('workshop.picture.remove')}</Button>
  {:else}
    <p class="soft minor">{t('workshop.picture.formats', { megabytes: PICTURE_LIMITS.bytes / MEGABYTE })}</p>
  {/if}
</div>

<style>
  div {
    margin-top: 0.3rem;
  }
  p {
    line-height: 1.05;
  }
</style>
