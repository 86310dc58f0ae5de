import { join } from 'node:path';
import { ROOT } from './run.mjs';

/**
 * Builds a TypeScript script so that Node can run it. The dependencies must be installed first.
 * @param {string} entry @param {string} outDir @param {string} checkout The project that the script is in.
 */
export async function bundleScript(entry, outDir, checkout = ROOT) {
  const { build } = await import('vite');
  await build({
    root: checkout,
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': join(checkout, 'src-shared') } },
    build: { ssr: entry, outDir: join(ROOT, outDir) },
  });
}
