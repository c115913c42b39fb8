export const GHOST_NAMES = ['blinky', 'pinky', 'inky', 'clyde'] as const;
export type GhostName = (typeof GHOST_NAMES)[number];

/** The ids of the ghosts that a rule singles out. */
export const BLINKY = 0;
export const PINKY = 1;
export const CLYDE = 3;

/** Whoever a player can steer. */
export const SEATS = ['pacman', ...GHOST_NAMES] as const;
export type Seat = (typeof SEATS)[number];

export const PHASES = ['ready', 'playing', 'dying', 'cleared', 'won', 'lost'] as const;
export type Phase = (typeof PHASES)[number];

export const GHOST_MODES = ['home', 'leaving', 'scatter', 'chase', 'frightened', 'eaten', 'steered'] as const;
export type GhostMode = (typeof GHOST_MODES)[number];

export const GHOST_COLOURS = ['red', 'pink', 'cyan', 'orange', 'yellow', 'blue', 'purple'] as const;
export type GhostColour = (typeof GHOST_COLOURS)[number];

export const FRUITS = [
  'cherries',
  'strawberry',
  'peach',
  'apple',
  'grapes',
  'flagship',
  'bell',
  'key',
] as const;
export type Fruit = (typeof FRUITS)[number];

export const POWER_UPS = ['health', 'power', 'shield'] as const;
export type PowerUpKind = (typeof POWER_UPS)[number];

/** Steering as seen over the shoulder. `straight` cancels the queued turns. */
export const TURNS = ['left', 'right', 'back', 'straight'] as const;
export type Turn = (typeof TURNS)[number];
