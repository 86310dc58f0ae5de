import { msg } from '@shared/text/phrase';
import { showRefusal } from '../../app/toasts.svelte';

/**
 * One edit of a field whose value is saved as it is typed. Refused text puts back the value from before the
 * edit, since what was saved on the way to it ("15" of "150") is only a fragment.
 */
export class FieldEdit<T> {
  /** Null when nothing is being typed. */
  typed = $state<string | null>(null);
  complaint = $state('');
  private before: { value: T } | null = null;

  constructor(private readonly field: () => { label: string; value: T; onchange: (value: T) => void }) {}

  type(typed: string, meaning: T, complaint: string): void {
    const { value, onchange } = this.field();
    this.before ??= { value };
    this.typed = typed;
    this.complaint = complaint;
    onchange(complaint ? this.before.value : meaning);
  }

  readonly end = (): void => {
    if (this.complaint && this.before) {
      const facts = { label: this.field().label, value: String(this.before.value), why: this.complaint };
      showRefusal({ message: msg('workshop.field.stays', facts) });
    }
    this.typed = null;
    this.complaint = '';
    this.before = null;
  };
}
