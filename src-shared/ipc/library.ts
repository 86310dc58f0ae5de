export const libraryCalls = {};

export type LibraryPushes = Record<never, never>;
