import { GHOST_NAMES } from '../../sim/names.ts';
import { MAX_LEVEL } from '../../sim/setup.ts';
import { isOver } from '../../sim/state.ts';
import { TUNABLES } from '../../sim/tunables.ts';
import type { App } from '../app.ts';
import { onChange } from '../dom.ts';
import { addTunable, controlPage, described } from './controls.ts';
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

export function gamePage(app: App): Page {
  const { client } = app;
  const gui = controlPage();
  const folder = gui.addFolder('game');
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

  for (const tunable of TUNABLES) {
    if (!GHOST_NAMES.some((name) => tunable.key.startsWith(`${name}.`))) addTunable(folder, client, tunable);
  }
  const machine = readouts('Machine', machineReadouts(app));
  gui.$children.append(machine.element);
  const showLevel = onChange((now: number) => level.setValue(now));
  return {
    element: gui.domElement,
    help: 'Speeds, waves, fright and release, for the whole game.',
    update(snapshot): void {
      showLevel(snapshot.level);
      go.disabled = isOver(snapshot);
      machine.update(snapshot);
    },
  };
}
