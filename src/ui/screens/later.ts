import type { Session } from '../session.ts';

type Screen = 'newGameScreen' | 'highScoresScreen' | 'settingsScreen' | 'helpScreen';

/** What is not needed in order to play loads when the first of it is asked for. */
export const loadScreens = (): Promise<typeof import('./all.ts')> => import('./all.ts');

export async function openScreen(session: Session, name: Screen): Promise<void> {
  const { menus } = session.page;
  const from = menus.top;
  const screens = await loadScreens();
  if (menus.top === from) menus.open(screens[name](session));
}
