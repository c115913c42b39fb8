import type { Cabinet } from '../cabinet.ts';
import { openEditor } from '../editor-door.ts';
import { openScreen } from './later.ts';
import type { Ways } from './title.ts';

export function playAsAddressed(cabinet: Cabinet, pilot = cabinet.page.address.pilot): Promise<void> {
  const { setup, nextSeed } = cabinet.page.address;
  return cabinet.play({ ...setup, seed: nextSeed(), tuning: {} }, { pilot });
}

export const waysInto = (cabinet: Cabinet): Ways => ({
  continue: (id, game) => cabinet.continue(id, game),
  play: () => playAsAddressed(cabinet),
  open: (screen) => openScreen(cabinet, screen),
  edit: () => openEditor(cabinet),
  // A bot plays, which leaves both hands free for the controls.
  async visitLab(): Promise<void> {
    (await cabinet.lab.enter()).show(true);
    await playAsAddressed(cabinet, 'casual');
  },
});
