import type { BotName } from '../bots/names.ts';
import type { PadUser } from '../input/gamepads.ts';
import type { KeyHandler } from '../input/keyboard.ts';
import type { GameClient } from '../protocol/client.ts';
import type { Snapshot } from '../protocol/messages.ts';
import type { Stage } from '../render/stage.ts';
import type { Setup } from '../sim/setup.ts';
import type { Seats } from './seats.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store.ts';

export interface PlayOptions {
  pilot?: BotName | null;
  /** Who steers whom, where the rule set has seats. */
  seats?: Seats;
  /** Where Quit leads in place of the title. Such a game is a try-out: it is neither saved nor ranked. */
  onQuit?(): void;
}

/** Has the stage, the controls and dropped mazes to itself. */
export interface Borrower {
  readonly pad: PadUser;
  frame(nowMs: number): void;
  /** Throws to refuse. */
  openText(text: string, fileName: string): void;
}

export type FrameListener = (snapshot: Snapshot, nowMs: number) => void;

/** What the lab and the editor are handed when they load. */
export interface App {
  readonly client: GameClient;
  readonly stage: Stage;
  readonly store: Store;
  readonly settings: Settings;
  /** False on the title screen, where a bot plays for show. */
  readonly inGame: boolean;
  /** The current tuning carries over. Rejects with a message, and leaves the running game untouched. */
  play(setup: Setup, options?: PlayOptions): Promise<void>;
  watch(replay: string): Promise<void>;
  /** Opens a maze, a replay or a preset as if it had been dropped. Whatever is wrong with it becomes a notice. */
  openFile(file: File): void;
  /** Goes to the title screen. */
  quit(): void;
  /** The player's own bindings come first. Returns a function that undoes it, as does `onFrame`. */
  bindKey(code: string, handler: KeyHandler): () => void;
  onFrame(listener: FrameListener): () => void;
  /** Lasts until the next `play`, `watch` or `quit`. */
  lend(borrower: Borrower): void;
}
