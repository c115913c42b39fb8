import { nameOfFile } from '../../maze/draft.ts';
import { MAX_BYTES, TOO_MANY_BYTES } from '../../maze/limits.ts';
import { readMaze } from '../../maze/read.ts';
import { MAX_REPLAY_BYTES, REPLAY_TOO_LARGE } from '../../replay/limits.ts';
import type { Cabinet } from '../cabinet.ts';
import { unpackLink } from '../link.ts';
import { messageOf } from '../notices.ts';
import { newGameScreen } from './new-game.ts';

const SNIFFED_BYTES = 256;

function openMaze(cabinet: Cabinet, text: string, fileName: string): void {
  if (cabinet.borrower) {
    cabinet.borrower.openText(text, fileName);
    return;
  }
  const maze = readMaze(text, nameOfFile(fileName));
  const { menus } = cabinet.page;
  cabinet.pause();
  while (menus.back());
  menus.open(newGameScreen(cabinet, maze));
}

/** Replays and presets are JSON, and go to the lab. Anything else is read as a maze. */
export async function openFile(cabinet: Cabinet, file: File): Promise<void> {
  try {
    const isJson = (await file.slice(0, SNIFFED_BYTES).text()).trimStart().startsWith('{');
    if (file.size > (isJson ? MAX_REPLAY_BYTES : MAX_BYTES))
      throw new Error(isJson ? REPLAY_TOO_LARGE : TOO_MANY_BYTES);
    const text = await file.text();
    if (isJson && !cabinet.borrower) await (await cabinet.lab.enter()).openText(text);
    else openMaze(cabinet, text, file.name);
  } catch (cause) {
    throw new Error(`${file.name || 'The pasted text'} was not opened. ${messageOf(cause)}`, { cause });
  }
}

export async function openLink(cabinet: Cabinet, fragment: string): Promise<void> {
  const text = await unpackLink('maze', fragment);
  if (text === null) await (await cabinet.lab.enter()).openLink(fragment);
  else openMaze(cabinet, text, '');
}
