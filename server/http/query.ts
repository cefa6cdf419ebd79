import { z } from 'zod';

/** A query parameter that may be given any number of times. */
export function repeatable<Value extends z.ZodType<string>>(value: Value): z.ZodType<string[]> {
  return z
    .preprocess((given) => (typeof given === 'string' ? [given] : given), z.array(value).max(200))
    .default([]);
}
