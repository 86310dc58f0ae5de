import { resolveObjectURL } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PICTURE_CALL } from '@shared/ipc/phone-messages';
import { STANDARD_DECK } from '@shared/game/standard-deck';
import { DeckPictures } from '../../src-renderer/phone/pictures';
import { Computer } from './testing/tables';

const PNG = readFileSync('src-main/desktop/icon.png');
const [SMALL, LARGE, LOST, OTHER] = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(64));

function tableWithPictures() {
  const computer = new Computer();
  const files = { [SMALL]: PNG, [LARGE]: readFileSync('scripts/package/icon.png'), [OTHER]: PNG };
  for (const [id, bytes] of Object.entries(files))
    computer.store.pictures.put({ id, type: 'image/png', bytes });
  const cards = STANDARD_DECK.cards.map((card, index) => ({ ...card, picture: [LARGE, LOST, SMALL][index] }));
  return computer.start('digital', { deck: { ...STANDARD_DECK, cards } }).open();
}

test('a phone fetches the deck’s pictures whole, in the deck’s order, and passes over a lost one', async () => {
  const computer = tableWithPictures();
  const tab = computer.seat('Ana', 0);
  const asked = [];
  const pictures = new DeckPictures({ call: (name, input) => (asked.push(input.id), tab.ask(name, input)) });
  await pictures.load(tab.screen.deck);
  await pictures.load(tab.screen.deck);
  expect(asked.slice(0, 2)).toEqual([LARGE, LARGE]);
  expect(asked.slice(-3)).toEqual([LOST, SMALL, LOST]);
  expect([...pictures.urls.keys()]).toEqual([LARGE, SMALL]);
  for (const [id, url] of pictures.urls) {
    const bytes = Buffer.from(await resolveObjectURL(url).arrayBuffer());
    expect(bytes.equals(computer.store.pictures.toShow(id).bytes)).toBe(true);
  }
});

test('it gets no other picture, and none before it is let in', async () => {
  const computer = tableWithPictures();
  const [seated, waiting] = [computer.seat('Ana', 0), computer.knock('Ben')];
  for (const input of [{ id: OTHER, index: 0 }, { id: SMALL, index: -1 }, null])
    expect(await seated.ask(PICTURE_CALL, input)).toEqual({ ok: true, value: null });
  waiting.client.say({ type: 'call', id: '1', name: PICTURE_CALL, input: { id: SMALL, index: 0 } });
  waiting.flush();
  await new Promise(setImmediate);
  expect(waiting.flush().received.at(-1)).toContain('phones.notAdmitted');
});
