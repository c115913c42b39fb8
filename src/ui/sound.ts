import type { Cabinet } from './cabinet.ts';
import { complain } from './notices.ts';

/** Browsers allow sound only after one of these. On touch it is the finger lifting. */
const GESTURES = ['keydown', 'pointerup', 'touchend', 'gamepadconnected'];

async function connect(cabinet: Cabinet, context: AudioContext): Promise<void> {
  const { client, settings } = cabinet;
  const { Soundtrack } = await import('../audio/soundtrack.ts');
  const soundtrack = new Soundtrack(context);
  settings.watch((now, before) => soundtrack.setVolumes(now, before));
  client.on('event', (event) => soundtrack.hear(event));
  client.on('snapshot', (snapshot) => {
    if (!cabinet.inGame || snapshot.paused) return soundtrack.silence();
    const { camera, follow } = cabinet.look;
    soundtrack.follow(snapshot, client.board.maze.pellets.length, camera === 'shoulder' ? follow : null);
  });
}

/** Sound loads on the first gesture, and nothing ever waits for it. */
export function playSound(cabinet: Cabinet): void {
  let context: AudioContext | undefined;
  function wake(): void {
    if (!context) {
      context = new AudioContext();
      connect(cabinet, context).catch(complain);
    }
    if (context.state !== 'running') void context.resume();
  }
  for (const gesture of GESTURES) addEventListener(gesture, wake, true);
  // Play may have been pressed while the scene was still loading.
  if (navigator.userActivation.hasBeenActive) wake();
}
