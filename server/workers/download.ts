import type { Response } from 'express';
import { once } from 'node:events';
import type { Db } from '../../db/sql.ts';
import { safeFileName } from '../files/file-name.ts';
import { whileWanted } from '../http/while-wanted.ts';
import { readingTask, type Task, type TaskContext } from './task.ts';
import type { Workers } from './workers.ts';

export interface Download {
  /** What the browser saves it as. Its ending gives the Content-Type. */
  fileName: string;
  chunks: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;
}

interface Part {
  fileName: string;
  bytes: Uint8Array;
}

const PART_BYTES = 256 * 1024;
/** A reader who takes nothing for this long is cut off, since they hold a thread and a snapshot. */
const STALLED_MS = 120_000;

async function sendParts({ fileName, chunks }: Download, { send, signal }: TaskContext<Part>): Promise<void> {
  let gathered: Uint8Array[] = [];
  let size = 0;
  const flush = async (): Promise<void> => {
    await send({ fileName, bytes: Buffer.concat(gathered) });
    signal.throwIfAborted();
    gathered = [];
    size = 0;
  };
  for await (const chunk of chunks) {
    const bytes = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    gathered.push(bytes);
    size += bytes.length;
    if (size >= PART_BYTES) await flush();
  }
  await flush();
}

/** Declares a task that makes a file from one snapshot, for `sendDownload`. See `readingTask`. */
export function downloadTask<Input>(
  moduleUrl: string,
  name: string,
  make: (db: Db, input: Input) => Download | Promise<Download>,
): Task<Input, void, Part> {
  return readingTask(moduleUrl, name, async (db, input, context) =>
    sendParts(await make(db, input), context),
  );
}

/**
 * Streams a task's file as fast as the caller takes it. No header is set until the first part is made, so a refusal
 * is still a JSON error. `onStart` runs just before that part leaves: the moment to log an export.
 */
export async function sendDownload<Input>(
  { services, response }: { services: { workers: Workers }; response: Response },
  task: Task<Input, void, Part>,
  input: NoInfer<Input>,
  onStart?: () => void,
): Promise<void> {
  const signal = whileWanted(response);
  const onMessage = async ({ fileName, bytes }: Part): Promise<void> => {
    if (!response.headersSent) {
      onStart?.();
      response.attachment(safeFileName(fileName)).setTimeout(STALLED_MS);
    }
    if (!response.write(bytes)) await once(response, 'drain', { signal });
  };
  await services.workers.run(task, input, { signal, onMessage });
  response.end();
}
