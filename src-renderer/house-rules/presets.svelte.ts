import type { HouseRules } from '@shared/game/house-rules';
import type { Reply } from '@shared/ipc/call';
import type { Refusal } from '@shared/data/refusal';
import type { Phrase } from '@shared/text/phrase';
import { BUILT_IN_PRESETS } from '@shared/workshop/built-ins';
import { presetMatching, type Preset } from '@shared/workshop/presets';
import { presetInWords, storedRulesInWords } from '@shared/workshop/setup-names';
import { ask, attempt } from '../app/ipc';

/** Names the rules of stored games as they were named when each began. */
export class RulesNames {
  private former = $state.raw<Preset[]>([]);

  constructor() {
    void attempt('workshop.formerPresets', null).then((former) => (this.former = former ?? []));
  }

  /** `stored` is the name that the game keeps, and null for a game from before names were kept. */
  of(rules: HouseRules, stored: string | null): Phrase {
    return storedRulesInWords(rules, stored, this.former);
  }
}

/** The user's own presets, and which preset was picked last. */
export class Presets {
  own = $state.raw<Preset[]>([]);
  pickedId = $state('');

  constructor(pickedId = '') {
    this.pickedId = pickedId;
    void attempt('workshop.presets', null).then((own) => (this.own = own ?? []));
  }

  get all(): Preset[] {
    return [...BUILT_IN_PRESETS, ...this.own];
  }

  matching(rules: HouseRules): Preset | undefined {
    return presetMatching(this.all, rules, this.pickedId);
  }

  nameOf(rules: HouseRules): Phrase {
    return presetInWords(this.matching(rules));
  }

  async save(preset: Preset): Promise<Refusal | null> {
    const refusal = this.take(await ask('workshop.savePreset', preset));
    if (!refusal) this.pickedId = preset.id;
    return refusal;
  }

  async delete({ id }: Preset): Promise<Refusal | null> {
    return this.take(await ask('workshop.deletePreset', { id }));
  }

  private take(reply: Reply<Preset[]>): Refusal | null {
    if (!reply.ok) return reply.refusal;
    this.own = reply.value;
    return null;
  }
}
