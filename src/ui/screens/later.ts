import type { Cabinet } from '../cabinet.ts';

export type Screen = 'newGameScreen' | 'highScoresScreen' | 'settingsScreen' | 'helpScreen';

/** What is not needed in order to play loads when the first of it is asked for. */
export const loadScreens = (): Promise<typeof import('./all.ts')> => import('./all.ts');

export async function openScreen(cabinet: Cabinet, name: Screen): Promise<void> {
  const { menus } = cabinet.page;
  const from = menus.top;
  const screens = await loadScreens();
  if (menus.top === from) menus.open(screens[name](cabinet));
}
