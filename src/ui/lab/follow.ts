import type { GameClient } from '../../protocol/client.ts';
import { onChange } from '../dom.ts';

/** Calls `listener` now, and whenever the tuning, the rules, the maze or the level changes. */
export function followGame(client: GameClient, listener: () => void): void {
  const followLevel = onChange<number>(listener);
  client.on('tuning', listener);
  client.on('board', listener);
  client.on('snapshot', ({ level }) => followLevel(level));
  followLevel(client.snapshot.level);
}
