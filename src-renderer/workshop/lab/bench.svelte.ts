import { LAB_GAMES, type LabSetup, type Side } from '@shared/workshop/lab';
import type { LabRun } from '@shared/workshop/lab-report';
import { attempt, onPush } from '../../app/ipc';
import { LOCAL_SEPARATOR } from '../../library/separator';
import { announceSaved } from '../saved-file';
import type { Against } from './against';

type Options = Omit<LabSetup, keyof Side | 'other'>;

/** The lab's options, its latest run and the run that is shown. Make it while a component initializes. */
export class LabBench {
  options = $state<Options>({ players: 4, games: LAB_GAMES[0], bot: 'apprentice', habits: false });
  /** As much of the other side as the user has picked. */
  picked = $state<Partial<Against>>({});
  manaOnly = $state(false);
  latest = $state.raw<LabRun | null>(null);
  /** Shown in place of the latest. */
  past = $state.raw<LabRun | null>(null);

  constructor() {
    $effect(() =>
      onPush('workshop.lab', (progress) => {
        if (this.latest?.id === progress.id) this.latest = { ...this.latest, ...progress };
      }),
    );
  }

  get shown(): LabRun | null {
    return this.past ?? this.latest;
  }

  async load(): Promise<LabRun | null> {
    this.latest = (await attempt('workshop.labRun', null)) ?? null;
    if (this.latest) {
      const { deck, rules: _rules, other, ...options } = this.latest.setup;
      this.options = options;
      this.manaOnly = Boolean(deck.manaOnly ?? other?.deck.manaOnly);
    }
    return this.latest;
  }

  async start(tested: Side, other: Side | null): Promise<void> {
    const run = await attempt('workshop.startLab', { ...tested, other, ...this.options });
    if (!run) return;
    this.latest = run;
    this.past = null;
  }

  async cancel(): Promise<void> {
    await attempt('workshop.cancelLab', null);
  }

  async show(id: string): Promise<void> {
    this.past = id === this.latest?.id ? null : ((await attempt('workshop.pastRun', { id })) ?? this.past);
  }

  async delete(id: string): Promise<void> {
    if ((await attempt('workshop.deleteRun', { id })) === undefined) return;
    if (this.past?.id === id) this.past = null;
    if (this.latest?.id === id) this.latest = null;
  }

  /** With null, every past run. */
  async export(id: string | null): Promise<void> {
    const file = await attempt('workshop.exportRuns', { id, separator: LOCAL_SEPARATOR });
    if (file) announceSaved(file);
  }
}
