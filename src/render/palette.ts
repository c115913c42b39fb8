import type { GhostColour, PowerUpKind } from '../sim/names.ts';

export const NIGHT_COLOUR = '#04040c';
export const PACMAN_COLOUR = '#ffcf1f';
export const DOT_COLOUR = '#ffd9a8';
export const DOOR_COLOUR = '#ff7ad1';
export const PORTAL_COLOUR = '#b57bff';
export const SHIELD_COLOUR = '#3dff9a';
/** Far darker than any ghost's own colour, the blue one's included. */
export const FRIGHTENED_COLOUR = '#2a2ef0';

export const POWER_UP_COLOURS: Record<PowerUpKind, string> = {
  health: '#ff3d6e',
  power: '#ffc93c',
  shield: SHIELD_COLOUR,
};

/** From few deaths to the most, in even steps. */
export const HEAT_COLOURS = ['#7a1fd0', '#c4239a', '#f5334a', '#ff7a1f', '#ffc92e', '#fffbd0'];

const GHOSTS: Record<GhostColour, string> = {
  red: '#ff3545',
  pink: '#ff8fd8',
  cyan: '#2be8f0',
  orange: '#ff9330',
  yellow: '#e9f75a',
  blue: '#4fb0ff',
  purple: '#b865ff',
};

/** These differ in lightness and along blue to yellow, which most colour-blind people see. */
const COLOUR_BLIND_GHOSTS: Record<GhostColour, string> = {
  red: '#e03c10',
  pink: '#fbd3ec',
  cyan: '#35b4ff',
  orange: '#ffb070',
  yellow: '#f6fbc0',
  blue: '#6cc6ff',
  purple: '#b85cb0',
};

const WALLS = ['#2f6bff', '#a244ff', '#00c9b0', '#ff3d9a', '#35d24f', '#ff7a29', '#19aeff'];

/** A ghost's colour as CSS hex. */
export const ghostColour = (colour: GhostColour, colourBlind: boolean): string =>
  (colourBlind ? COLOUR_BLIND_GHOSTS : GHOSTS)[colour];

/** The walls' colour on a level, counted from 1, as CSS hex. */
export const wallColour = (level: number): string => WALLS[(level - 1) % WALLS.length];
