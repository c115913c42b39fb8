export { helpScreen } from './help.ts';
export { highScoresScreen } from './high-scores.ts';
export { newGameScreen } from './new-game.ts';
export { openFile, openLink } from './openers.ts';
export { settingsScreen } from './settings.ts';
