/** What the address of an expert's page holds. */
export interface Link {
  token: string;
  /** Whether the token is that of a study's open link, and so nobody's own. */
  isOpen: boolean;
  /** A parameter that a crowd platform added, unless it is blank or a placeholder that was not filled in. */
  parameter(name: string): string | null;
}

const isFilledIn = (value: string): boolean => /^[^{}%]+$/.test(value);

/** Platforms add their parameters before the `#` or after it, and there begin with `?` or with `&`. */
export function readLink({ search, hash }: Pick<URL, 'search' | 'hash'>): Link {
  const [first = '', ...rest] = hash.slice(1).split(/[?&]/);
  const parameters = new URLSearchParams([search, ...rest].join('&'));
  return {
    token: first.replace(/^join=/, ''),
    isOpen: first.startsWith('join='),
    parameter: (name) =>
      parameters
        .getAll(name)
        .map((value) => value.trim())
        .find(isFilledIn) ?? null,
  };
}
