import type { Action } from '../input/keys.ts';
import type { Turn } from '../sim/names.ts';
import type { Cabinet } from './cabinet.ts';
import type { Player } from './controls.ts';
import { notify } from './notices.ts';
import { loneSeat, seatOf } from './seats.ts';
import type { Preferences } from './settings.ts';
import { statusOf } from './status.ts';

/** What up, left, down and right mean over the shoulder. */
const TURN_FOR: Turn[] = ['straight', 'left', 'back', 'right'];

/** Turns what people press into commands for the game. */
export function playerOf(cabinet: Cabinet): Player {
  const { client, settings, page } = cabinet;
  function change(changes: Partial<Preferences>): void {
    settings.change(changes);
    if (page.menus.top?.kind === 'settings') page.menus.refresh();
  }
  const actions: Record<Exclude<Action, 'rewind'>, () => void> = {
    pause: () => cabinet.togglePause(),
    mute: () => change({ muted: !settings.value.muted }),
    panel: () => cabinet.lab.toggle(),
    camera(): void {
      if (!loneSeat(cabinet.seats)) notify('Several players share the view from above.');
      else change({ camera: settings.value.camera === 'top' ? 'shoulder' : 'top' });
    },
  };
  // With several at one keyboard, a stray finger must not turn time back for all.
  const mayRewind = (): boolean =>
    cabinet.inGame && (cabinet.lab.open || loneSeat(cabinet.seats) !== undefined);
  client.on('event', ({ kind }) => kind === 'ready' && page.controls.repeatHeld());

  return {
    isRunning: () => cabinet.inGame && !client.snapshot.paused,
    direction(device, dir, fresh): void {
      const seat = loneSeat(cabinet.seats) ?? seatOf(cabinet.seats, device);
      if (!seat || !cabinet.inGame) return;
      // After a rewind, steering plays on. In the lab, a game that stands still is being studied.
      if (fresh && statusOf(client.snapshot) === 'halted' && !cabinet.lab.open) cabinet.resume();
      if (cabinet.look.camera === 'top') client.steer(seat, dir);
      else if (fresh) client.turn(seat, TURN_FOR[dir]);
    },
    action(action, down): void {
      if (action !== 'rewind') {
        if (down) actions[action]();
      } else if (!down || mayRewind()) {
        client.rewind(down);
      }
    },
    unplugged(device): void {
      if (!cabinet.inGame) return;
      notify(`${device} was disconnected.`);
      cabinet.pause();
    },
  };
}
