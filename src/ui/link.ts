import { MAX_BYTES } from '../maze/limits.ts';

/** Enough for the largest maze, even one of pure noise. */
const MAX_LINK_LENGTH = 200_000;
/** A browser inflates all that it is fed at once, and a byte can stand for a thousand. */
const FEED_BYTES = 256;

const TOO_LARGE = 'This link holds more than 1 MB, which is too much to open.';
const DAMAGED = 'This link is damaged or cut short. Ask for it again, and copy all of it.';

/** The address of this page with `text` packed after `#key=`. The fragment never reaches a server. */
export async function packLink(key: string, text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const packed = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `${location.href.split(/[?#]/)[0]}#${key}=${packed}`;
}

async function inflate(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (byte) =>
    byte.charCodeAt(0),
  );
  let fed = 0;
  let size = 0;
  const feed = new ReadableStream<BufferSource>({
    pull(stream): void {
      if (fed >= bytes.length) stream.close();
      else stream.enqueue(bytes.subarray(fed, fed + FEED_BYTES));
      fed += FEED_BYTES;
    },
  });
  const limit = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, stream): void {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError(TOO_LARGE);
      stream.enqueue(chunk);
    },
  });
  const reader = feed
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeThrough(limit)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) text += part.value;
  return text;
}

/** The text in a fragment of the form `#key=…`, or null for another key. Rejects with a message for the player. */
export async function unpackLink(key: string, fragment: string): Promise<string | null> {
  const prefix = `#${key}=`;
  if (!fragment.startsWith(prefix)) return null;
  if (fragment.length > MAX_LINK_LENGTH) throw new Error('This link is too long to open.');
  try {
    return await inflate(fragment.slice(prefix.length));
  } catch (cause) {
    throw new Error(cause instanceof RangeError ? TOO_LARGE : DAMAGED, { cause });
  }
}
