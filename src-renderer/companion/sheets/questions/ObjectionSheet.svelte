<!-- @component What the referee has to say about a move. Enter gives the answer that changes nothing. -->
<script lang="ts">
  import type { Answers } from '@shared/play/companion/moves';
  import type { WarningRule } from '@shared/play/companion/position';
  import { CHOICE_SETTINGS, type HouseRules } from '@shared/game/house-rules';
  import { t } from '../../../app/text';
  import Prose from '../../../ui/Prose.svelte';
  import RuleTag from '../../../ui/RuleTag.svelte';
  import Key from '../../controls/Key.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import { useSession, type Pending } from '../../session.svelte';
  import UnknownSheet from './UnknownSheet.svelte';

  const { objection, seat, given, respond }: Pending = $props();
  const answer = (answers: Answers): void => respond({ answers });
  const onclose = (): void => respond(null);
  const session = useSession();

  const isCapturePlay = (value: string): value is HouseRules['capturePlay'] =>
    value in CHOICE_SETTINGS.capturePlay.options;

  function allow(rule: WarningRule, forGame: boolean): void {
    answer({ allow: [...(given.allow ?? []), { rule, forGame }] });
  }
</script>

{#if objection.type === 'question'}
  {const { setting } = $derived(objection)}
  {const { options, rule } = $derived(CHOICE_SETTINGS[setting])}
  <Sheet {seat} title={t(`referee.question.${setting}`)} width="48rem" {onclose}>
    <p class="apart">
      {t('referee.question.help')}
      <RuleTag touch brief {rule} />
    </p>
    <div class="keys" style:--columns={Object.keys(options).length}>
      {#each Object.entries(options) as [value, text], index (value)}
        <Key
          {text}
          note={isCapturePlay(value) ? t(`referee.question.${value}`) : undefined}
          hotkey={String(index + 1)}
          data-autofocus={index === 0 || undefined}
          onclick={() => answer({ [setting]: value })}
        />
      {/each}
    </div>
  </Sheet>
{:else if objection.type === 'unknown'}
  <UnknownSheet unknown={objection.unknown} onanswer={(first) => respond(first && { first })} />
{:else if objection.type === 'repeat'}
  {const { by, card, entered } = $derived(objection)}
  {const who = $derived(by === null ? t('referee.repeat.host') : session.names[by])}
  <Sheet
    {seat}
    title={card ? t('referee.repeat.card', { who, card }) : t('referee.repeat.title', { who })}
    width="44rem"
    {onclose}
  >
    <p class="lead" role="alert"><Prose text={entered} /></p>
    {#snippet footer()}
      <Tap hotkey="y" onclick={() => answer({ again: true })}>{t('referee.repeat.yes')}</Tap>
      <Tap look="primary" key="Enter" data-autofocus onclick={() => respond({ isMoot: true })}>
        {t('referee.repeat.no')}
      </Tap>
    {/snippet}
  </Sheet>
{:else}
  {const { why, passTo } = $derived(objection)}
  {const rule = $derived(why.rule ?? 'deck')}
  <Sheet
    {seat}
    title={passTo === null
      ? t('referee.warning.title')
      : t('referee.warning.passTo', { who: session.names[passTo] })}
    width="44rem"
    {onclose}
  >
    <p class="apart lead" role="alert">
      <Prose text={why.message} />
      {#if rule === 'deck'}<span class="caption">{t('referee.warning.cardList')}</span>
      {:else}<RuleTag touch brief {rule} />{/if}
    </p>
    {#snippet footer()}
      <Tap hotkey="g" onclick={() => allow(rule, true)}>{t('referee.warning.allowForGame')}</Tap>
      <Tap hotkey="o" onclick={() => allow(rule, false)}>{t('referee.warning.allowOnce')}</Tap>
      {#if passTo !== null}
        <Tap hotkey="p" onclick={() => answer({ passTurn: true })}>{t('referee.warning.pass')}</Tap>
      {/if}
      <Tap look="primary" key="Enter" data-autofocus onclick={onclose}>{t('referee.warning.takeBack')}</Tap>
    {/snippet}
  </Sheet>
{/if}

<style>
  .caption {
    flex: none;
  }
</style>
