<!-- @component A payment that opens as suggested, and that the player can change. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CardId } from '@shared/game/cards';
  import type { Move } from '@shared/play/digital/moves';
  import { list, msg, type Phrase } from '@shared/text/phrase';
  import { colorName } from '@shared/text/names';
  import { t } from '../../app/text';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Prose from '../../ui/Prose.svelte';
  import { toggled } from '../../ui/toggled';
  import { useSession } from '../session.svelte';
  import Prompt from './Prompt.svelte';
  import Tiles from './Tiles.svelte';

  interface Props {
    title: Phrase;
    /** What the button that pays says. */
    verb: 'capture' | 'pay' | 'discard';
    /** Null cards mean as suggested. */
    moveWith: (cards: CardId[] | null) => Move;
    /** The suggestion is fetched meanwhile, so that the prompt can then open at once. */
    hidden?: boolean;
    /** More buttons. */
    children?: Snippet;
  }

  const { title, verb, moveWith, hidden = false, children }: Props = $props();
  const session = useSession();
  let changed = $state.raw<CardId[] | null>(null);
  const preview = session.previewOf(() => moveWith(changed));
  const { payment, refusal } = $derived(preview.current ?? { payment: null, refusal: null });
  const chosen = $derived(changed ?? payment?.cards ?? []);

  /** The pool from the smallest card up, then the collection. */
  const payable = $derived.by(() => {
    const { cards, seats } = session.screen.view;
    const pooled = (card: CardId): boolean => seats.some(({ pool }) => pool.includes(card));
    const all = payment?.payable ?? [];
    return [
      ...all.filter(pooled).sort((a, b) => cards[a].value - cards[b].value),
      ...all.filter((card) => !pooled(card)).sort((a, b) => a - b),
    ];
  });
</script>

{#if preview.current && !hidden}
  <Prompt {title}>
    {#snippet note()}
      {#if refusal}
        <Notice {...refusal} />
      {:else if payment}
        {#if payment.handsOverWin}<Notice message={msg('prompt.pay.handsOverWin')} />{/if}
        {#if payment.breaks.length > 0}
          <Notice message={msg('prompt.pay.breaks', { colors: list(payment.breaks.map(colorName)) })} />
        {/if}
        {#if payment.lostChange > 0}
          <Notice message={msg('prompt.pay.noChange', { extra: payment.lostChange })} rule="O17" />
        {:else}
          <span class="soft">
            {t(payment.total < payment.amount ? 'prompt.pay.forgiven' : 'prompt.pay.exact')}
          </span>
        {/if}
      {/if}
    {/snippet}
    <Tiles
      label={t('prompt.pay.with')}
      cards={payable}
      {chosen}
      onpick={(card) => (changed = toggled(chosen, card))}
    />
    {#snippet buttons()}
      <Button
        look="primary"
        data-primary
        disabled={refusal !== null}
        onclick={() => session.play(moveWith(chosen))}
      >
        <Prose text={msg(`prompt.pay.confirm.${verb}`, { total: payment?.total ?? 0 })} />
      </Button>
      {@render children?.()}
    {/snippet}
  </Prompt>
{/if}
