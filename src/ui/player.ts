import type { Action } from '../input/keys.ts';
import type { Turn } from '../sim/names.ts';
import type { Player } from './controls.ts';
import { lookOf } from './look.ts';
import { notify } from './notices.ts';
import { loneSeat, seatOf } from './seats.ts';
import type { Session } from './session.ts';

/** What up, left, down and right mean over the shoulder. */
const TURN_FOR: Turn[] = ['straight', 'left', 'back', 'right'];

/** Turns what people press into commands for the game. */
export function playerOf(session: Session): Player {
  const { client, settings, page } = session;
  const actions: Record<Exclude<Action, 'rewind'>, () => void> = {
    pause: () => session.togglePause(),
    mute: () => settings.change({ muted: !settings.value.muted }),
    panel: () => session.lab.toggle(),
    camera(): void {
      if (!loneSeat(session.seats)) notify('Several players share the view from above.');
      else settings.change({ camera: settings.value.camera === 'top' ? 'shoulder' : 'top' });
    },
  };
  client.on('event', ({ kind }) => kind === 'ready' && page.controls.repeatHeld());

  return {
    isRunning: () => session.inGame && !client.snapshot.paused,
    direction(device, dir, fresh): void {
      const seat = loneSeat(session.seats) ?? seatOf(session.seats, device);
      if (!seat || !session.inGame) return;
      if (lookOf(settings, session.seats).camera === 'top') client.steer(seat, dir);
      else if (fresh) client.turn(seat, TURN_FOR[dir]);
    },
    action(action, down): void {
      if (action !== 'rewind') {
        if (down) actions[action]();
        // With several at one keyboard, a stray finger must not turn time back for all.
      } else if (session.inGame && (!down || session.lab.open || loneSeat(session.seats))) {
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
