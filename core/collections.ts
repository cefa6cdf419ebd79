/** `list[index]`, where the caller's own arithmetic guarantees that it exists. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const value = list[index];
  if (value === undefined) throw new RangeError(`No element ${index} in a list of ${list.length}`);
  return value;
}

/** Groups in the order of their first element. */
export function groupBy<T, Key>(values: Iterable<T>, keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

export function countBy<T, Key>(values: Iterable<T>, keyOf: (value: T) => Key): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const value of values) increment(counts, keyOf(value));
  return counts;
}

export function increment<Key>(counts: Map<Key, number>, key: Key, step = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + step);
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Orders text by code unit, which unlike `localeCompare` is the same on every machine. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
