import type { Vault } from './vault';

const INTERVAL_MS = 15 * 60_000;
const SOONEST_MS = 20_000;
/** A larger library would keep the app from quitting for more than a second or so. */
const MOST_BYTES_AT_QUIT = 32 * 2 ** 20;

/** Makes the automatic backups. Its one timer runs only after the app has been used. */
export class BackupSchedule {
  private timer: NodeJS.Timeout | undefined;
  private triedAt = 0;

  constructor(
    private readonly vault: Pick<Vault, 'backedUpAt' | 'hasChanged' | 'size' | 'backUp'>,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Something may have changed. */
  touch(): void {
    this.timer ??= setTimeout(() => this.whenDue(), SOONEST_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  async beforeQuitting(): Promise<void> {
    this.stop();
    if (this.vault.size <= MOST_BYTES_AT_QUIT) await this.backUp();
  }

  private whenDue(): void {
    try {
      const wait = Math.max(this.vault.backedUpAt, this.triedAt) + INTERVAL_MS - Date.now();
      // A longer wait means that the clock was put back.
      this.timer = wait > 0 && wait <= INTERVAL_MS ? setTimeout(() => this.whenDue(), wait) : undefined;
      if (!this.timer) this.backUp().catch(this.onFailure);
    } catch (error) {
      this.onFailure(error);
    }
  }

  private async backUp(): Promise<void> {
    if (!this.vault.hasChanged) return;
    this.triedAt = Date.now();
    await this.vault.backUp('automatic');
  }
}
