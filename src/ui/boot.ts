import { connectGame } from '../protocol/client.ts';
import { defaultSetup } from '../sim/setup.ts';
import { addressProblem } from './address.ts';
import { exposeConsole } from './console.ts';
import { followInsets } from './docks.ts';
import { guard } from './guard.ts';
import { showHud } from './hud.ts';
import { lookOf, systemReducesMotion } from './look.ts';
import { messageOf, notify } from './notices.ts';
import { acceptOpenings } from './openings.ts';
import type { Page } from './page.ts';
import { playerOf } from './player.ts';
import { faultScreen } from './screens/fault.ts';
import { playAsAddressed, titleScreen } from './screens/title.ts';
import { Session } from './session.ts';
import { tuningOf } from './settings.ts';
import { playSound } from './sound.ts';
import { showToolbar } from './toolbar.ts';

async function connect(page: Page): Promise<Session> {
  let onLost = (): void => {};
  let onRestored = (): void => {};
  const [client, stage] = await Promise.all([
    connectGame(),
    import('../render/stage.ts').then(({ createStage }) =>
      createStage(document.getElementById('stage') as HTMLElement, {
        renderer: page.address.renderer,
        look: lookOf(page.settings, {}),
        onLost: () => onLost(),
        onRestored: () => onRestored(),
      }),
    ),
  ]);
  const session = new Session(page, client, stage);
  ({ onLost, onRestored } = guard(session));
  return session;
}

/** Only the worker knows the mazes, so it is the first start that finds a bad name in the address. */
async function startFirstGame(session: Session): Promise<void> {
  const { play, setup } = session.page.address;
  const start = (): Promise<void> => (play ? playAsAddressed(session) : session.showOff(setup));
  await start().catch((error) => {
    notify(addressProblem(error));
    setup.maze = defaultSetup(setup.rules).maze;
    return start();
  });
}

async function open(page: Page): Promise<Session> {
  const session = await connect(page);
  const { client, stage, settings } = session;
  client.on('notice', notify);
  await startFirstGame(session);

  page.controls.player = playerOf(session);
  showHud(session);
  showToolbar(session);
  playSound(session);
  acceptOpenings(session);
  exposeConsole(session);
  followInsets((insets) => stage.setInsets(insets));
  settings.watch((now, before) => {
    const changes = tuningOf(now, before);
    if (Object.keys(changes).length > 0) client.tune(changes);
    session.refreshLook();
  });
  systemReducesMotion.addEventListener('change', () => session.refreshLook());
  if (page.address.panel) session.lab.toggle();

  requestAnimationFrame(function frame(nowMs: number): void {
    requestAnimationFrame(frame);
    session.frame(nowMs);
  });
  return session;
}

/** Shows the title at once, and brings the game up behind it. */
export function boot(page: Page): void {
  const ready = open(page);
  if (!page.address.play) page.menus.show(() => titleScreen(page, ready));
  ready
    .catch((error) => page.menus.show(() => faultScreen(messageOf(error))))
    .finally(() => document.getElementById('loading')?.remove());
}
