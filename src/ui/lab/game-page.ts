import type GUI from 'lil-gui';
import type { GameClient } from '../../protocol/client.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import { MAX_LEVEL } from '../../sim/setup.ts';
import { isOver } from '../../sim/state.ts';
import type { App } from '../app.ts';
import { el, onChange } from '../dom.ts';
import { addTunables, controlPage, described } from './controls.ts';
import { type Readout, readouts } from './readouts.ts';
import type { Page } from './tabs.ts';
import { button } from './widgets.ts';

const BACKENDS = { webgpu: 'WebGPU', webgl: 'WebGL 2' };
const FRAME_WINDOW_MS = 500;

function machineReadouts(app: App): Readout[] {
  let [frameMs, frames, sinceMs] = [0, 0, performance.now()];
  app.onFrame((_snapshot, nowMs) => {
    frames++;
    if (nowMs - sinceMs >= FRAME_WINDOW_MS)
      [frameMs, frames, sinceMs] = [(nowMs - sinceMs) / frames, 0, nowMs];
  });
  return [
    {
      label: 'Back end',
      help: 'What draws the picture, and at which quality.',
      read: () => `${BACKENDS[app.stage.backend]}, ${app.stage.tier}`,
    },
    {
      label: 'Frame time',
      help: 'The mean time from one frame to the next, over half a second.',
      read: () => (frameMs > 0 ? `${frameMs.toFixed(1)} ms, ${Math.round(1000 / frameMs)} a second` : '…'),
    },
    {
      label: 'Snapshot',
      help: 'What the worker that runs the game sends to the page for each tick.',
      read: () => `${app.client.snapshotBytes} bytes`,
    },
    { label: 'Tick', help: 'The game advances in ticks, 60 to a second.', read: ({ tick }) => String(tick) },
  ];
}

/** The tunables' keys begin with these. */
const OWNERS = { game: 'Game', pacman: 'Pac-Man', ghosts: 'All ghosts' };

/** Returns a function that brings the row up to date. */
function addLevelJump(folder: GUI, client: GameClient): (snapshot: Snapshot) => void {
  const jump = { level: 1 };
  const level = folder.add(jump, 'level').step(1).onChange(keepInRange);
  const go = button('Jump', 'Starts that level afresh, with the score and lives of now.', () =>
    client.jumpToLevel(jump.level),
  );
  described(level, 'Jump to level', `A level from 1 to ${MAX_LEVEL}. Press Jump to start it.`);
  level.$widget.append(go);
  level.$widget.onkeydown = ({ key, target }) => key === 'Enter' && target !== go && go.click();

  function keepInRange(value: number): void {
    jump.level = Math.max(1, Math.min(value, MAX_LEVEL));
  }

  const showLevel = onChange((now: number) => level.setValue(now));
  return (snapshot) => {
    showLevel(snapshot.level);
    go.disabled = isOver(snapshot);
  };
}

export function gamePage(app: App): Page {
  const gui = controlPage();
  const [gameFolder] = Object.entries(OWNERS).map(([owner, title]) => {
    const folder = addTunables(gui, app.client, owner);
    folder.domElement.prepend(el('h3', { className: 'caption' }, title));
    return folder;
  });
  const showJump = addLevelJump(gameFolder, app.client);
  const machine = readouts('Machine', machineReadouts(app));
  gui.$children.append(machine.element);
  return {
    element: gui.domElement,
    help: 'Speeds, waves, fright and release, for the whole game.',
    update(snapshot): void {
      showJump(snapshot);
      machine.update(snapshot);
    },
  };
}
