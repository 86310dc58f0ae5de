import type { Entry, Report } from '@shared/companion/entries';
import type { CompanionScreen, EntryPreview, Objection } from '@shared/companion/screen';
import { enter, preview } from '../../engine/companion/enter';
import type { Store } from '../../store/store';
import { Journal } from '../journal';
import { companionMode, companyOf, type CompanionJournal } from './mode';
import { teachProfile } from './profiles';
import { keepRulings } from './rulings';
import { screenOf } from './screen';

/** An open companion game. Each change is committed before anyone is shown it. */
export class LiveTable {
  readonly journal: CompanionJournal;

  constructor(
    private readonly store: Store,
    gameId: string,
    private readonly publish: (screen: CompanionScreen) => void,
  ) {
    this.journal = Journal.open(store, companionMode, gameId);
  }

  enter(revision: number, report: Report): { objection: Objection } | { screen: CompanionScreen } {
    const { header, timeline } = this.journal;
    this.journal.expect(revision);
    const outcome = enter(companyOf(header), timeline.position, report);
    if ('type' in outcome) return { objection: outcome };
    const seat = 'seat' in report.entry ? report.entry.seat : null;
    return { screen: this.change(() => this.journal.record(seat, outcome)) };
  }

  preview(revision: number, entry: Entry): EntryPreview {
    this.journal.expect(revision);
    return preview(companyOf(this.journal.header), this.journal.timeline.position, entry);
  }

  undo(revision: number): CompanionScreen {
    this.journal.expect(revision);
    return this.change(() => this.journal.undo());
  }

  redo(revision: number): CompanionScreen {
    this.journal.expect(revision);
    return this.change(() => this.journal.redo());
  }

  private change(commit: () => void): CompanionScreen {
    const before = this.journal.timeline.position;
    commit();
    const screen = screenOf(this.journal);
    this.publish(screen);
    const { profile, ourCards } = this.journal.timeline.position;
    if (profile) teachProfile(this.store, profile, before.ourCards, ourCards);
    keepRulings(this.store, this.journal, before.rulings.length);
    return screen;
  }
}
