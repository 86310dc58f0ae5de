<!-- @component Flies each card that moved from where it was to where it is. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { BEAT_MS } from '@shared/play/pacing';
  import type { Seat } from '@shared/play/table';
  import { preferences, reducedMotion } from '../app/preferences.svelte';
  import CardBack from '../cards/CardBack.svelte';
  import CardFace from '../cards/CardFace.svelte';
  import { rectOf } from './staging/places';
  import { faceOf, isSeated, type BoardView } from './board-view';
  import { journeysBetween, type Journey } from './journeys';

  interface Flight {
    face: ReturnType<typeof faceOf> | null;
    /** The only seat that may see the face, for a card on its way to a hand. */
    seenBy: Seat | null;
    from: DOMRect;
    to: DOMRect;
    delay: number;
  }

  const { view, still }: { view: BoardView; still: boolean } = $props();
  const duration = $derived(Math.min(620, Math.max(300, BEAT_MS[preferences.pace] * 0.9)));
  /** More than a six-player deal is a jump in a replay, not a move. */
  const MOST_FLIGHTS = 40;

  let flights = $state.raw<Flight[]>([]);
  const viewer = $derived(isSeated(view) ? view.seat : null);
  let previous: BoardView | undefined;

  /** Measuring waits for the next frame, when the page is laid out anyway. */
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  const spotOf = (card: number | null, place: string): DOMRect | undefined =>
    (card === null ? undefined : rectOf(card)) ?? rectOf(place);
  const isInSight = ({ left, right, top, bottom }: DOMRect): boolean =>
    right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;

  /** The cards that stay in a hand or in the zone close ranks smoothly. */
  async function slideRows(): Promise<void> {
    const cards = [...document.querySelectorAll('li:has(> [data-card])')];
    const starts = cards.map((card) => card.getBoundingClientRect().x);
    await nextFrame();
    const shifts = cards.map((card, index) =>
      card.isConnected ? starts[index] - card.getBoundingClientRect().x : 0,
    );
    cards.forEach((card, index) => {
      const transform = [`translateX(${shifts[index]}px)`, 'none'];
      if (shifts[index]) card.animate({ transform }, { duration: 220, easing: 'ease-out' });
    });
  }

  async function launch(journeys: Journey[]): Promise<void> {
    const rows = ['zone', `hand-${viewer}`];
    if (journeys.some(({ from, to }) => rows.includes(from) || rows.includes(to))) void slideRows();
    const launchedFor = viewer;
    const starts = journeys.map(({ card, from }) => spotOf(card, from));
    await nextFrame();
    const stagger = Math.min(90, 900 / journeys.length);
    const launched = journeys.flatMap(({ card, to: place }, index) => {
      const from = starts[index];
      const to = spotOf(card, place);
      const delay = index * stagger;
      // On a phone, much of the table is scrolled out of sight.
      if (!from || !to || ![from, to].some(isInSight)) return [];
      // A stack of copies stays in sight while another is on its way.
      document
        .querySelector(`[data-card="${card}"]:not(.stacked)`)
        ?.animate({ opacity: [0, 0, 1], offset: [0, 0.85] }, duration + delay);
      const face = card === null || !view.cards[card] ? null : faceOf(view, card);
      return { face, seenBy: place.startsWith('hand-') ? launchedFor : null, from, to, delay };
    });
    flights = [...flights, ...launched];
  }

  // Before the page changes, while the cards are still where they were.
  $effect.pre(() => {
    const journeys = previous && !still && !reducedMotion() ? journeysBetween(previous, view) : [];
    previous = view;
    untrack(() => {
      if (journeys.length > 0 && journeys.length + flights.length <= MOST_FLIGHTS) void launch(journeys);
    });
  });

  function fly(flight: Flight, element: HTMLElement): void {
    const { from, to, delay, face } = flight;
    const { offsetWidth: width, offsetHeight: height } = element;
    const at = (x: number, y: number, scale: number): string =>
      `translate(${x - width / 2}px, ${y - height / 2}px) scale(${scale})`;
    const [start, end] = [from, to].map((rect) => ({
      x: rect.x + rect.width / 2,
      y: rect.y + rect.height / 2,
      scale: Math.max(0.25, Math.min(rect.width / width, rect.height / height, 1.2)),
    }));
    // A face swells on the way, so that a play between two small places can be seen.
    const middle = at(
      (start.x + end.x) / 2,
      (start.y + end.y) / 2,
      face ? 1.05 : (start.scale + end.scale) / 2,
    );
    element.animate(
      {
        transform: [at(start.x, start.y, start.scale), middle, at(end.x, end.y, end.scale)],
        opacity: [1, 1, 1, 1, 1, 0.5],
      },
      { duration, delay, easing: 'ease-in-out' },
    ).onfinish = () => (flights = flights.filter((other) => other !== flight));
  }
</script>

{#each flights as flight (flight)}
  <div class="flight" aria-hidden="true" {@attach (element) => fly(flight, element)}>
    {const face = $derived((flight.seenBy ?? viewer) === viewer && flight.face)}
    {#if face}<CardFace {...face} compact />{:else}<CardBack />{/if}
  </div>
{/each}

<style>
  .flight {
    --card-width: 6rem;
    position: fixed;
    z-index: 25;
    top: 0;
    left: 0;
    opacity: 0;
    pointer-events: none;
    will-change: transform;
  }
</style>
