import { readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

const alias = { '@shared': resolve('src-shared') };

/** Each `name.worker.ts` is built to `out/main/name.worker.cjs`. */
const workers = Object.fromEntries(
  readdirSync('src-main', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.worker.ts'))
    .map((file) => [basename(file, '.ts'), resolve('src-main', file)]),
);

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      lib: {
        entry: { index: 'src-main/index.ts', cli: 'src-main/cli/index.ts', ...workers },
        formats: ['cjs'],
      },
      // One flat folder, so that `__dirname` finds the workers from any chunk.
      rolldownOptions: { output: { entryFileNames: '[name].cjs', chunkFileNames: '[name]-[hash].cjs' } },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be CommonJS.
    build: { lib: { entry: 'src-main/desktop/preload.ts', formats: ['cjs'] } },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [svelte({ configFile: resolve('src-renderer/svelte.config.js') })],
    build: {
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: resolve('src-renderer/index.html'),
        // What the home screen needs comes as one script and one style sheet, which shortens the launch.
        output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } },
      },
    },
  },
});
