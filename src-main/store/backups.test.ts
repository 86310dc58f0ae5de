import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { BackupSchedule } from './backup-schedule';
import { backupFolder, listBackups, newBackupFile, rotateBackups } from './backups';
import { scratchFolder } from './testing/scratch';

const MINUTE = 60_000;
const at = (day, hour) => new Date(2026, 4, day, hour).getTime();

beforeEach(() => void vi.useFakeTimers({ now: at(1, 12) }));
afterEach(() => void vi.useRealTimers());

describe('rotation', () => {
  function backUp(database, time, kind = 'automatic') {
    vi.setSystemTime(time);
    const file = newBackupFile(database, kind);
    writeFileSync(file, '');
    rotateBackups(database);
    return file;
  }

  test('keeps the latest three, the last of each of five days, and those of other kinds', () => {
    const database = join(scratchFolder(), 'games.sqlite');
    backUp(database, at(1, 9), 'before-upgrade');
    for (const day of [1, 2, 9, 10, 17, 24, 25])
      for (const hour of [18, 19, 20, 21]) backUp(database, at(day, hour));
    expect(listBackups(database).map((backup) => backup.at)).toEqual([
      ...[21, 20, 19].map((hour) => at(25, hour)),
      ...[24, 17, 10, 9].map((day) => at(day, 21)),
      at(1, 9),
    ]);
  });

  test('keeps the new one after the clock was put back', () => {
    const database = join(scratchFolder(), 'games.sqlite');
    for (let day = 20; day < 28; day++) backUp(database, at(day, 12));
    const latest = backUp(database, at(1, 12));
    expect(listBackups(database)[0].file).toBe(latest);
  });

  test('clears what a crash left, and no file of the player’s own', () => {
    const database = join(scratchFolder(), 'games.sqlite');
    writeFileSync(`${newBackupFile(database, 'automatic')}.partial`, '');
    writeFileSync(join(backupFolder(database), 'mine.sqlite'), '');
    rotateBackups(database);
    expect(readdirSync(backupFolder(database))).toEqual(['mine.sqlite']);
  });
});

describe('the schedule', () => {
  function scheduled(changes = {}) {
    const vault = { backedUpAt: 0, hasChanged: true, size: 1000, ...changes };
    vault.backUp ??= vi.fn(async () => void (vault.backedUpAt = Date.now()));
    const onFailure = vi.fn();
    return { vault, onFailure, schedule: new BackupSchedule(vault, onFailure) };
  }

  async function play(schedule, minutes) {
    for (let minute = 0; minute < minutes; minute++) {
      schedule.touch();
      await vi.advanceTimersByTimeAsync(MINUTE);
    }
  }

  test('backs up every quarter of an hour of play, once after it, and then leaves no timer', async () => {
    const { vault, schedule } = scheduled();
    await play(schedule, 60);
    expect(vault.backUp).toHaveBeenCalledTimes(4);
    await vi.advanceTimersByTimeAsync(15 * MINUTE);
    expect(vault.backUp).toHaveBeenCalledTimes(5);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('makes none when nothing has changed', async () => {
    const { vault, schedule } = scheduled({ hasChanged: false });
    await play(schedule, 20);
    await schedule.beforeQuitting();
    expect(vault.backUp).not.toHaveBeenCalled();
  });

  test('reports a failure, and tries again no sooner than usual', async () => {
    const { onFailure, schedule } = scheduled({ backUp: () => Promise.reject(new Error('full')) });
    await play(schedule, 20);
    expect(onFailure).toHaveBeenCalledTimes(2);
  });

  test.each([
    [1000, 1],
    [2 ** 30, 0],
  ])('at quit, a library of %d bytes gets %d', async (size, backups) => {
    const { vault, schedule } = scheduled({ size });
    await schedule.beforeQuitting();
    expect(vault.backUp).toHaveBeenCalledTimes(backups);
  });
});
