import type { LucideIcon } from '@lucide/svelte';
import Crown from '@lucide/svelte/icons/crown';
import Flame from '@lucide/svelte/icons/flame';
import Shield from '@lucide/svelte/icons/shield';
import Star from '@lucide/svelte/icons/star';
import StarOff from '@lucide/svelte/icons/star-off';
import type { TurningPoint } from '@shared/library/replay';

export const MARKS: Record<TurningPoint['kind'], { icon: LucideIcon; color: string }> = {
  setCompleted: { icon: Star, color: 'var(--good)' },
  setBroken: { icon: StarOff, color: 'var(--warning)' },
  cataclysm: { icon: Flame, color: 'var(--danger)' },
  attackLost: { icon: Shield, color: 'var(--mana)' },
  end: { icon: Crown, color: 'var(--gold)' },
};
