<!-- @component Lets a card be dragged from the hand or the zone to any `data-drop` place. -->
<script lang="ts">
  import { isCollectable, type CardId } from '@shared/game/cards';
  import { t } from '../app/text';
  import CardFace from '../cards/CardFace.svelte';
  import { faceOf } from '../board/board-view';
  import { Drags } from '../game/drags.svelte';
  import { meaningOfDrop } from './drop';
  import { useSession } from './session.svelte';

  const session = useSession();

  /** The place under the card, and the move or the selection that a drop there makes. */
  interface Target {
    place: HTMLElement | null;
    meaning: ReturnType<typeof meaningOfDrop> | null;
  }

  function heldAt(element: Element): CardId | null {
    const card = element.closest<HTMLElement>('[data-draggable]');
    return card && session.isPlaying ? Number(card.dataset.card) : null;
  }

  function targetAt(element: Element | null, card: CardId): Target {
    const place = element?.closest<HTMLElement>('[data-drop]') ?? null;
    const onto = element?.closest<HTMLElement>('[data-cards]')?.dataset.cards?.split(' ').map(Number) ?? [];
    const meaning =
      place && session.seatView && meaningOfDrop(session.seatView, card, place.dataset.drop ?? '', onto);
    return { place, meaning };
  }

  function drop({ meaning }: Target): void {
    if (meaning && 'type' in meaning) void session.play(meaning);
    else if (meaning) session.selection = meaning;
  }

  function verbFor(card: CardId, meaning: NonNullable<Target['meaning']>): string {
    if ('type' in meaning) return t(`digital.drop.${meaning.type}`);
    return t(isCollectable(session.screen.view.cards[card]) ? 'digital.drop.capture' : 'digital.drop.aim');
  }

  const drags = new Drags({ thresholdPx: 10, heldAt, targetAt, drop });

  // A key can end the turn in the middle of a drag, and the card must not stay in sight.
  $effect(() => {
    if (!session.isPlaying) drags.cancel();
  });

  $effect(() => {
    if (drags.moving.size > 0) session.selection = null;
    const places = [...drags.moving.values()].flatMap(({ target }) => target.place ?? []);
    for (const place of places) place.classList.add('dropping');
    return () => places.forEach((place) => place.classList.remove('dropping'));
  });
</script>

{#each drags.moving as [id, { held, x, y, target }] (id)}
  {const verb = $derived(target.meaning && verbFor(held, target.meaning))}
  <div class="dragged stack" style:translate="{x}px {y}px" aria-hidden="true">
    <CardFace {...faceOf(session.screen.view, held)} />
    {#if verb}<b>{verb}</b>{/if}
  </div>
{/each}

<style>
  .dragged {
    --card-width: 6rem;
    position: fixed;
    z-index: 35;
    top: -2rem;
    left: 0.4rem;
    gap: 0.2rem;
    justify-items: center;
    rotate: 4deg;
    pointer-events: none;
  }
  b {
    padding: 0.1rem 0.7rem;
    border-radius: 1rem;
    background: var(--ink);
    color: var(--panel);
  }
  :global(.dropping) {
    outline: 0.16rem dashed var(--lit);
  }
</style>
