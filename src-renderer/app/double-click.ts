let firstPressed: Element | null = null;

/** The second half of a double click must not press whatever the first half put under the pointer. */
export function dropStrayClick(event: MouseEvent): void {
  // A click made by a key, or passed on by a label, is no part of one.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const pressed = event.target.closest('button, label');
  if (event.detail === 1) firstPressed = pressed;
  else if (pressed && pressed !== firstPressed) {
    event.stopPropagation();
    event.preventDefault();
  }
}
