import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { BrowserWindow } from 'electron';
import { Refused } from '@shared/data/refusal';
import type { PrintJob } from '@shared/workshop/printing';
import { msg } from '@shared/text/phrase';
import { openReadOnlyWindow } from './windows';

interface Printing {
  id: string;
  job: PrintJob;
  window: BrowserWindow;
  laidOut: () => void;
}

/** Makes a PDF of the Print screen, in a hidden window. */
export class Printer {
  private current: Printing | null = null;

  /** Null if it is cancelled. */
  async pdfOf(job: PrintJob): Promise<Uint8Array | null> {
    if (this.current) throw new Refused(msg('requests.pdf.busy'));
    const id = randomUUID();
    const window = openReadOnlyWindow(`Print?jobId=${id}`, { show: false, backgroundColor: '#fff' });
    const printed = new Promise<void>((laidOut) => (this.current = { id, job, window, laidOut })).then(() =>
      window.webContents.printToPDF({
        preferCSSPageSize: true,
        printBackground: true,
      }),
    );
    const cancelled = once(window, 'closed').then(() => null);
    const crashed = once(window.webContents, 'render-process-gone').then(() => {
      throw new Refused(msg('requests.pdf.crashed'));
    });
    try {
      return await Promise.race([printed, cancelled, crashed]);
    } catch (error) {
      if (window.isDestroyed()) return null;
      throw error;
    } finally {
      this.cancel();
      this.current = null;
    }
  }

  job(id: string): Printing {
    if (this.current?.id !== id) throw new Refused(msg('requests.pdf.gone'));
    return this.current;
  }

  cancel(): void {
    if (this.current && !this.current.window.isDestroyed()) this.current.window.destroy();
  }
}
