import type { GameClient } from '../protocol/client.ts';
import { createStage } from '../render/stage.ts';
import { defaultSetup } from '../sim/setup.ts';
import { addressProblem } from './address.ts';
import { Cabinet } from './cabinet.ts';
import { exposeConsole } from './console.ts';
import { followInsets } from './docks.ts';
import { guard } from './guard.ts';
import { showHud } from './hud.ts';
import { lookOf, systemReducesMotion } from './look.ts';
import { notify } from './notices.ts';
import { acceptOpenings } from './openings.ts';
import type { Page } from './page.ts';
import { playerOf } from './player.ts';
import type { Ways } from './screens/title.ts';
import { playAsAddressed, waysInto } from './screens/ways.ts';
import { tuningOf } from './settings.ts';
import { playSound } from './sound.ts';
import { showToolbar } from './toolbar.ts';

async function assemble(page: Page, client: GameClient): Promise<Cabinet> {
  let guarded: ReturnType<typeof guard> | undefined;
  const stage = await createStage(document.getElementById('stage') as HTMLElement, {
    renderer: page.address.renderer,
    look: lookOf(page.settings, {}),
    onLost: () => guarded?.onLost(),
    onRestored: () => guarded?.onRestored(),
  });
  const cabinet = new Cabinet(page, client, stage);
  guarded = guard(cabinet);
  return cabinet;
}

/** Only the worker knows the mazes, so it is the first start that finds a bad name in the address. */
async function startFirstGame(cabinet: Cabinet): Promise<void> {
  const { play, setup } = cabinet.page.address;
  const start = (): Promise<void> => (play ? playAsAddressed(cabinet) : cabinet.showOff(setup));
  await start().catch((error) => {
    notify(addressProblem(error));
    setup.maze = defaultSetup(setup.rules).maze;
    return start();
  });
}

/** Brings up all that the title screen can do without: the picture, the HUD, the sound and the first game. */
export async function powerOn(page: Page, client: GameClient): Promise<Ways> {
  const cabinet = await assemble(page, client);
  client.on('notice', notify);
  await startFirstGame(cabinet);

  page.controls.player = playerOf(cabinet);
  showHud(cabinet);
  showToolbar(cabinet);
  playSound(cabinet);
  acceptOpenings(cabinet);
  exposeConsole(cabinet);
  followInsets((insets) => cabinet.stage.setInsets(insets));
  page.settings.watch((now, before) => {
    const changes = tuningOf(now, before);
    if (Object.keys(changes).length > 0) client.tune(changes);
    cabinet.refreshLook();
  });
  systemReducesMotion.addEventListener('change', () => cabinet.refreshLook());
  if (page.address.panel) cabinet.lab.toggle();

  requestAnimationFrame(function frame(nowMs: number): void {
    requestAnimationFrame(frame);
    cabinet.frame(nowMs);
  });
  return waysInto(cabinet);
}
