import { isSame } from '@shared/data/changes';
import type { Refusal, RuleId } from '@shared/data/refusal';
import type { Phrase } from '@shared/text/phrase';

export interface Toast {
  message: Phrase;
  tone?: 'plain' | 'refusal';
  rule?: RuleId;
  action?: { label: Phrase; run: () => void };
}

const SHOWN_MS = 9000;
const MOST_SHOWN = 3;

let shown = $state.raw<Toast[]>([]);

export function toasts(): Toast[] {
  return shown;
}

export function dismiss(toast: Toast): void {
  shown = shown.filter((other) => other !== toast);
}

/** Clears the messages about refused moves, once the game has moved on from them. */
export function dismissRefusals(): void {
  if (shown.length > 0) shown = shown.filter(({ tone }) => tone !== 'refusal');
}

export function showToast(toast: Toast): void {
  shown = [...shown.filter((other) => other.action || !isSame(other.message, toast.message)), toast].slice(
    -MOST_SHOWN,
  );
  setTimeout(() => dismiss(toast), SHOWN_MS);
}

export function showRefusal(refusal: Refusal): void {
  showToast({ ...refusal, tone: 'refusal' });
}
