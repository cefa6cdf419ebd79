import { basename, dirname } from 'node:path';
import { build } from 'vite';

/** Bundles a spec for the browser with Vite, since the bundler in Cypress 14 cannot drive TypeScript 6. */
export async function bundle({ filePath, outputPath }: Cypress.FileObject) {
  const fileName = () => `${basename(outputPath)}.js`;
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      lib: { entry: filePath, formats: ['iife'], name: 'spec', fileName },
      outDir: dirname(outputPath),
      emptyOutDir: false,
      minify: false,
      sourcemap: 'inline',
    },
  });
  return `${outputPath}.js`;
}
