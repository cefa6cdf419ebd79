import { z } from 'zod';

/** The name of a corpus or a study. It also stands in URLs and file names. */
export const Name = z
  .string({ error: 'give a name, as text' })
  .max(100, 'a name has at most 100 characters')
  .regex(
    /^[\p{L}\p{N}]([^\p{C}/\\]*[^\p{C}/\\\s])?$/u,
    'a name starts with a letter or a digit, has no slash, and does not end in a space',
  );
