import type { Action } from '../input/keys.ts';
import type { Turn } from '../sim/names.ts';
import type { Player } from './controls.ts';
import { lookOf } from './look.ts';
import { notify } from './notices.ts';
import { loneSeat, seatOf } from './seats.ts';
import type { Session } from './session.ts';
import type { Preferences } from './settings.ts';
import { statusOf } from './status.ts';

/** What up, left, down and right mean over the shoulder. */
const TURN_FOR: Turn[] = ['straight', 'left', 'back', 'right'];

/** Turns what people press into commands for the game. */
export function playerOf(session: Session): Player {
  const { client, settings, page } = session;
  function change(changes: Partial<Preferences>): void {
    settings.change(changes);
    if (page.menus.top?.kind === 'settings') page.menus.refresh();
  }
  const actions: Record<Exclude<Action, 'rewind'>, () => void> = {
    pause: () => session.togglePause(),
    mute: () => change({ muted: !settings.value.muted }),
    panel: () => session.lab.toggle(),
    camera(): void {
      if (!loneSeat(session.seats)) notify('Several players share the view from above.');
      else change({ camera: settings.value.camera === 'top' ? 'shoulder' : 'top' });
    },
  };
  // With several at one keyboard, a stray finger must not turn time back for all.
  const mayRewind = (): boolean =>
    session.inGame && (session.lab.open || loneSeat(session.seats) !== undefined);
  client.on('event', ({ kind }) => kind === 'ready' && page.controls.repeatHeld());

  return {
    isRunning: () => session.inGame && !client.snapshot.paused,
    direction(device, dir, fresh): void {
      const seat = loneSeat(session.seats) ?? seatOf(session.seats, device);
      if (!seat || !session.inGame) return;
      // After a rewind, steering plays on. In the lab, a game that stands still is being studied.
      if (fresh && statusOf(client.snapshot) === 'halted' && !session.lab.open) session.resume();
      if (lookOf(settings, session.seats).camera === 'top') client.steer(seat, dir);
      else if (fresh) client.turn(seat, TURN_FOR[dir]);
    },
    action(action, down): void {
      if (action !== 'rewind') {
        if (down) actions[action]();
      } else if (!down || mayRewind()) {
        client.rewind(down);
      }
    },
    quit: () => session.quit(),
    unplugged(device): void {
      if (!session.inGame) return;
      notify(`${device} was disconnected.`);
      session.pause();
    },
  };
}
