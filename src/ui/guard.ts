import type { Cabinet } from './cabinet.ts';
import { notify } from './notices.ts';
import { statusOf } from './status.ts';

const SAVE_EVERY_MS = 5000;

/** Nobody dies unseen, and no game is lost with its page. Returns what the stage calls about its device. */
export function guard(cabinet: Cabinet): { onLost(): void; onRestored(): void } {
  let pausedForDevice = false;
  const isRunning = (): boolean => cabinet.inGame && statusOf(cabinet.client.snapshot) === 'running';
  const lookAway = (): void => {
    pausedForDevice = false;
    if (isRunning()) cabinet.pause();
  };
  addEventListener('blur', lookAway);
  document.addEventListener('visibilitychange', () => document.hidden && lookAway());
  addEventListener('pagehide', () => cabinet.keep());
  setInterval(() => isRunning() && cabinet.keep(), SAVE_EVERY_MS);

  return {
    onLost(): void {
      notify('The graphics device was lost, so the picture is being rebuilt.');
      pausedForDevice ||= isRunning();
      if (pausedForDevice) cabinet.pause();
    },
    onRestored(): void {
      if (pausedForDevice && cabinet.page.menus.top?.kind === 'pause') cabinet.resume();
      pausedForDevice = false;
    },
  };
}
