import { join } from 'node:path';
import { ROOT } from './run.mjs';

/**
 * Builds a TypeScript script so that Node can run it. The dependencies must be installed first.
 * @param {string} entry @param {string} outDir
 */
export async function bundleScript(entry, outDir) {
  const { build } = await import('vite');
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(ROOT, 'src-shared') } },
    build: { ssr: entry, outDir },
  });
}
