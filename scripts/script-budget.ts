import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

export interface Budget {
  name: string;
  /** The ends of the paths of the modules that are loaded. All that they import statically counts too. */
  modules: string[];
  gzipBytes: number;
}

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

/** Fails the build when the scripts that one kind of visit loads are too large. */
export function scriptBudget({ name, modules, gzipBytes }: Budget): Plugin {
  return {
    name: 'script-budget',
    writeBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const chunkOf = (path: string): Rolldown.OutputChunk =>
        chunks.find(({ facadeModuleId, moduleIds }) =>
          [facadeModuleId, ...moduleIds].some((id) => id?.endsWith(`/${path}`)),
        ) ?? this.error(`The script budget names ${path}, which is not in the build.`);

      // A set's loop also visits what is added on the way.
      const loaded = new Set(modules.map(chunkOf));
      for (const { imports } of loaded) {
        for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
      }

      const size = [...loaded].reduce((total, { code }) => total + gzipSync(code).length, 0);
      const finding = `${name} loads at most ${kB(size)} of gzipped script; its budget is ${kB(gzipBytes)}.`;
      if (size > gzipBytes) this.error(finding);
      console.error(finding);
    },
  };
}
