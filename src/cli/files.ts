import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';

/** Stops just past the limit, so that a huge file or an endless pipe is refused at once. */
export function readText(path: string, maxBytes: number, tooLarge: string): string {
  const bytes = Buffer.allocUnsafe(maxBytes + 1);
  const file = openSync(path, 'r');
  try {
    for (let size = 0; size <= maxBytes; ) {
      const more = readSync(file, bytes, size, bytes.length - size, null);
      if (more === 0) return bytes.toString('utf8', 0, size);
      size += more;
    }
    throw new Error(tooLarge);
  } finally {
    closeSync(file);
  }
}

/** Whatever goes wrong in `work` is told in plain words, after the file's name. */
export function withFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    const { errno = 0, message } = cause as NodeJS.ErrnoException;
    throw new Error(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`, { cause });
  }
}
