/** 126696 as "126,696". */
export function formatCount(count: number): string {
  return count.toLocaleString('en-US');
}

/** "1 expert", "15 experts". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** 0.4573 as "45.7%". */
export function formatPercent(share: number, digits = 1): string {
  return `${(share * 100).toFixed(digits)}%`;
}

/** "a", "a and b", "a, b and c". */
export function formatList(parts: readonly string[], conjunction = 'and'): string {
  return parts.length < 2
    ? parts.join('')
    : `${parts.slice(0, -1).join(', ')} ${conjunction} ${parts.at(-1)}`;
}

/** 500e6 as "500 MB". */
export function formatBytes(bytes: number): string {
  return bytes >= 1e9 ? `${Number((bytes / 1e9).toFixed(1))} GB` : `${Math.ceil(bytes / 1e6)} MB`;
}
