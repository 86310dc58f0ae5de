export const workshopCalls = {};

export type WorkshopPushes = Record<never, never>;
