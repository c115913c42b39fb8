import { notify } from './notices.ts';
import type { Session } from './session.ts';
import { statusOf } from './status.ts';

const SAVE_EVERY_MS = 5000;

/** Nobody dies unseen, and no game is lost with its page. Returns what the stage calls about its device. */
export function guard(session: Session): { onLost(): void; onRestored(): void } {
  let pausedForDevice = false;
  const isRunning = (): boolean => session.inGame && statusOf(session.client.snapshot) === 'running';
  const lookAway = (): void => {
    pausedForDevice = false;
    if (isRunning()) session.pause();
  };
  addEventListener('blur', lookAway);
  document.addEventListener('visibilitychange', () => document.hidden && lookAway());
  addEventListener('pagehide', () => session.keep());
  setInterval(() => isRunning() && session.keep(), SAVE_EVERY_MS);

  return {
    onLost(): void {
      notify('The graphics device was lost, so the picture is being rebuilt.');
      pausedForDevice ||= isRunning();
      if (pausedForDevice) session.pause();
    },
    onRestored(): void {
      if (pausedForDevice && session.page.menus.top?.kind === 'pause') session.resume();
      pausedForDevice = false;
    },
  };
}
