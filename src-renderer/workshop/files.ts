import type { DeckFile } from '@shared/workshop/deck-file';

/** A dropped file's start: with one byte too many if it is too large, and empty if it cannot be read. */
export async function startOf(file: File, most: number): Promise<DeckFile> {
  const start = await file
    .slice(0, most + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return { name: file.name, bytes: new Uint8Array(start) };
}
