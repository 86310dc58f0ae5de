import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { PHONE_BROWSERS } from '../../src-shared/app/phone-browsers';
import { tooNewIn } from './browser-support';

test.each([
  ['Object.groupBy(a, b); Object.hasOwn(a, b)', ['Object.groupBy', '.groupBy()']],
  ['new Intl.DurationFormat(); new Intl.Segmenter()', ['Intl.DurationFormat']],
  ['a.showPopover(); a.toSorted()', ['.showPopover()']],
  ['requestIdleCallback(a); structuredClone(a)', ['requestIdleCallback']],
  ['new Highlight(); new ResizeObserver(a)', ['Highlight']],
  ['a.union(b)', ['.union()']],
  ['const a = { union() {} }; a.union(b)', []],
])('the script %s', (code, found) => expect(tooNewIn('page.js', code)).toEqual(found));

test.each([
  ['a { field-sizing: content; aspect-ratio: 1 }', ['field-sizing', 'field-sizing: content']],
  ['a { --ink: light-dark(red, blue); color: color-mix(in srgb, red, blue) }', ['light-dark()']],
  ['a:popover-open, a:has(b) { width: 1rcap; height: 1dvh }', [':popover-open', 'rcap']],
  ['@starting-style { a { opacity: 0 } }', ['@starting-style']],
])('the style %s', (code, found) => expect(tooNewIn('page.css', code)).toEqual(found));

test('what check.js looks for came with exactly the oldest browsers', () => {
  const { api, css } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const probes = [api.CSS.registerProperty_static, css.types.round];
  for (const [name, oldest] of Object.entries(PHONE_BROWSERS)) {
    const versions = probes.map(({ __compat }) => Number(__compat.support[name.toLowerCase()].version_added));
    expect(Math.max(...versions), name).toBe(Number(oldest));
  }
});

test('the built page and the manual name the same browsers', () => {
  for (const file of ['out/phone/index.html', 'docs/phones.md'])
    expect(readFileSync(file, 'utf8'), file).toContain(
      new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
        Object.entries(PHONE_BROWSERS).map((it) => it.join(' ')),
      ),
    );
});
