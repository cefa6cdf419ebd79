import type { DesignFile } from './design.ts';

/**
 * A design as it was written, under another name. It draws a new sample unless it names a seed. As the next round it
 * also follows the study that it came from.
 */
export function copyOf(file: DesignFile, name: string, nextRound = false): DesignFile {
  return { ...file, name, follows: nextRound ? [...file.follows, file.name] : file.follows };
}
