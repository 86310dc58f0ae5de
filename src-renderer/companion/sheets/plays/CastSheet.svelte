<!-- @component An action card that is pointed at an opponent, or at a card on the table for each of its targets. -->
<script lang="ts">
  import type { CardId } from '@shared/game/cards';
  import type { Color } from '@shared/game/colors';
  import { isAimed, targetsOf } from '@shared/game/effects';
  import type { Prompt } from '@shared/play/companion/offers';
  import type { Seat } from '@shared/play/table';
  import { colorName } from '@shared/text/names';
  import { say, t } from '../../../app/text';
  import ColorSymbol from '../../../cards/ColorSymbol.svelte';
  import { targetInWords } from '../../../game/words';
  import RuleTag from '../../../ui/RuleTag.svelte';
  import { among, distinct, COLOR_KEYS } from '../../cards';
  import { playPointed } from '../../cast';
  import CardButton from '../../controls/CardButton.svelte';
  import Owned from '../../controls/Owned.svelte';
  import Sheet from '../../controls/Sheet.svelte';
  import Tap from '../../controls/Tap.svelte';
  import Targets from '../../controls/Targets.svelte';

  import { useSession } from '../../session.svelte';
  import { castName } from '../../words';

  const { seat, card, asks }: Extract<Prompt, { type: 'cast' }> = $props();
  const session = useSession();
  const { table } = $derived(session.screen);
  const { panels } = $derived(session.offers);
  const targets = $derived(targetsOf(card.effect));

  let picks = $state.raw<CardId[]>([]);
  /** The opponent whose card was picked first. */
  let opponent = $state<Seat | null>(null);
  const target = $derived(targets.at(picks.length));

  const wanted = $derived(target ? targetInWords(target) : t('entering.cast.opponent'));
  const rows = $derived.by(() => {
    if (!target) return [];
    const opponents = opponent === null ? session.seats.filter((owner) => owner !== seat) : [opponent];
    return (target.whose === 'you' ? [seat] : opponents)
      .map((owner) => ({ owner, cards: distinct(among(table, owner, panels[owner].picks[target.what])) }))
      .filter(({ cards }) => cards.length > 0);
  });

  function guardOf(owner: Seat, color: Color | null): string | undefined {
    const guard = color && panels[owner].guards[color];
    return guard === 'inSet'
      ? t('entering.cast.inSet')
      : guard && owner !== seat
        ? t('entering.cast.warded')
        : undefined;
  }

  function pick(owner: Seat, id: CardId): void {
    picks = [...picks, id];
    if (owner !== seat) opponent = owner;
    if (picks.length === targets.length && (opponent !== null || !isAimed(card.effect))) play(opponent);
  }

  function play(at: Seat | null): void {
    const pointed = { seat, card, target: at, picks };
    // A warning may leave the sheet open, and it must then ask again.
    picks = [];
    opponent = null;
    playPointed(session, pointed, asks);
  }
</script>

<Sheet
  {seat}
  title={t('entering.cast.title', { who: session.names[seat], card: castName(card), target: wanted })}
  width="54rem"
>
  {#each rows as { owner, cards } (owner)}
    <Owned owner={target?.what === 'zone' ? t('common.zone') : session.nameOf(owner)}>
      {#if target?.what === 'set'}
        {#each table.seats[owner].colors as { color, cards, need, complete } (color)}
          <Tap
            look={complete ? 'plain' : 'quiet'}
            data-key={COLOR_KEYS[color]}
            onclick={() => pick(owner, cards[0])}
          >
            <ColorSymbol {color} />{say(colorName(color))}
            {cards.length}/{need}
          </Tap>
        {/each}
      {:else}
        {#each cards as { id, ...placed } (id)}
          <CardButton {...placed} guard={guardOf(owner, placed.color)} onclick={() => pick(owner, id)} />
        {/each}
      {/if}
    </Owned>
  {:else}
    {#if target}<p class="lead">{t('entering.cast.none')}</p>
    {:else}<Targets {seat} reach="one" onpick={play} />{/if}
  {/each}
  {#if session.isReferee && target?.what === 'loose' && rows.some( ({ owner, cards }) => cards.some( ({ color }) => guardOf(owner, color) ) )}
    <p class="row soft">
      {t('entering.cast.safe')}
      <RuleTag touch brief rule="R11" /><RuleTag touch brief rule="R16" />
    </p>
  {/if}
</Sheet>
