import { resolve } from 'node:path';

/** The folder of the app that launch time and memory are compared with. Start it as any other: `electron BLANK_APP`. */
export const BLANK_APP = resolve('scripts/bench/blank-app');
