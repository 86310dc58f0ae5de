export const companionCalls = {};

export type CompanionPushes = Record<never, never>;
