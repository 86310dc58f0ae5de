import { on } from 'svelte/events';
import { SvelteMap } from 'svelte/reactivity';

interface Dragging<Held, Target> {
  /** A pointer that moves less than this is tapping, not dragging. */
  thresholdPx: number;
  /** What a press on that element takes hold of, if anything. */
  heldAt(element: Element): Held | null;
  targetAt(element: Element | null, held: Held): Target;
  drop(target: Target): void;
}

interface Press<Held> {
  held: Held;
  x: number;
  y: number;
}

/** The browser sends a click after a drag that ends on the element where it began. */
function swallowNextClick(): void {
  setTimeout(on(window, 'click', (click) => click.stopPropagation(), { capture: true }));
}

/** Follows the mouse and each finger by itself, for as long as the component that made it is shown. */
export class Drags<Held, Target> {
  /** By pointer id. */
  readonly moving = new SvelteMap<number, Press<Held> & { target: Target }>();
  private readonly presses = new Map<number, Press<Held>>();

  constructor(private readonly dragging: Dragging<Held, Target>) {
    $effect(() => on(window, 'pointerdown', (event) => this.press(event)));
    $effect(() => on(window, 'pointermove', (event) => this.move(event)));
    $effect(() => on(window, 'pointerup', (event) => this.release(event)));
    $effect(() => on(window, 'pointercancel', (event) => this.letGo(event)));
    $effect(() => on(window, 'keydown', ({ key }) => key === 'Escape' && this.cancel()));
  }

  cancel(): void {
    this.presses.clear();
    this.moving.clear();
  }

  private press({ pointerId, button, target, clientX: x, clientY: y }: PointerEvent): void {
    const held = button === 0 && target instanceof Element ? this.dragging.heldAt(target) : null;
    if (held === null) this.presses.delete(pointerId);
    else this.presses.set(pointerId, { held, x, y });
  }

  private move({ pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const press = this.presses.get(pointerId);
    if (!press) return;
    const isFar = Math.hypot(x - press.x, y - press.y) >= this.dragging.thresholdPx;
    if (!isFar && !this.moving.has(pointerId)) return;
    const target = this.dragging.targetAt(document.elementFromPoint(x, y), press.held);
    this.moving.set(pointerId, { held: press.held, x, y, target });
  }

  private release(event: PointerEvent): void {
    const drag = this.moving.get(event.pointerId);
    this.letGo(event);
    if (!drag) return;
    if (event.pointerType === 'mouse') swallowNextClick();
    this.dragging.drop(drag.target);
  }

  private letGo({ pointerId }: PointerEvent): void {
    this.presses.delete(pointerId);
    this.moving.delete(pointerId);
  }
}
