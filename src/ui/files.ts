import { el } from './dom.ts';
import { notify } from './notices.ts';

/** Hands `text` to the player as a file, under a name that any file system takes. */
export function download(title: string, extension: string, text: string): void {
  const stem = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['ghostlight'];
  const href = URL.createObjectURL(new Blob([text]));
  el('a', { href, download: `${stem.join('-')}.${extension}` }).click();
  URL.revokeObjectURL(href);
}

/** Opens the file picker. `use` is not called if the player cancels. */
export function pickFile(use: (file: File) => void): void {
  const picker = el('input', { type: 'file', onchange: () => picker.files?.[0] && use(picker.files[0]) });
  picker.click();
}

/** Copies what a field shows. Where the browser refuses, the text is left selected. */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
    notify(`The ${what} is copied.`);
  } catch {
    field.select();
    notify(`This browser did not let Ghostlight copy the ${what}. It is selected, so copy it yourself.`);
  }
}
