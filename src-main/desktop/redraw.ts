import { once } from 'node:events';
import { WebContentsView } from 'electron';
import { PICTURE_SIZE } from '@shared/game/pictures';
import { Refused } from '@shared/data/refusal';
import { msg } from '@shared/text/phrase';
import { bytesOfDataUrl, type Redraw } from '../files/picture';

/** The page is kept for the next picture of a deck, and closed after this long without one. */
const IDLE_MS = 1000;

/** Runs in the page, and so may use nothing from this file. Chromium turns the picture upright as it decodes it. */
async function redrawInPage(base64: string, size: typeof PICTURE_SIZE): Promise<string | null> {
  const given = (Uint8Array as unknown as { fromBase64(text: string): BlobPart }).fromBase64(base64);
  const image = await createImageBitmap(new Blob([given])).catch(() => null);
  if (!image) return null;
  const toFill = Math.max(size.width / image.width, size.height / image.height);
  const scale = Math.min(1, toFill, size.longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  image.close();
  const { data } = context.getImageData(0, 0, width, height);
  // A PDF takes a JPEG as it is, and anything else as plain pixels, many times larger.
  const type = data.some((value, at) => at % 4 === 3 && value < 255) ? 'image/png' : 'image/jpeg';
  // Not `toBlob`, which in a hidden page waits a second for an idle moment.
  return canvas.toDataURL(type, 0.9);
}

let page: WebContentsView | null = null;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

function closePage(): void {
  page?.webContents.close();
  page = null;
}

async function inPage(bytes: Buffer): Promise<string | null> {
  clearTimeout(idle);
  const done = new AbortController();
  try {
    if (!page) {
      page = new WebContentsView({ webPreferences: { sandbox: true, backgroundThrottling: false } });
      await page.webContents.loadURL('about:blank');
    }
    const crashed = once(page.webContents, 'render-process-gone', done).then(() => {
      closePage();
      throw new Refused(msg('requests.picture.crashed'));
    });
    const script = `(${redrawInPage})("${bytes.toString('base64')}", ${JSON.stringify(PICTURE_SIZE)})`;
    return await Promise.race([
      page.webContents.executeJavaScript(script) as Promise<string | null>,
      crashed,
    ]);
  } finally {
    done.abort();
    idle = setTimeout(closePage, IDLE_MS);
  }
}

/** One picture at a time, in a blank, sandboxed page that is never shown. */
export const redraw: Redraw = async (bytes) => {
  const turn = queue.then(() => inPage(bytes));
  queue = turn.catch(() => null);
  return bytesOfDataUrl(await turn);
};
