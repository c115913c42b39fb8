import { BRAIN_NAMES } from './brains/index.ts';
import { GHOST_NAMES, type GhostName } from './names.ts';

export type TunableValue = number | boolean | string;

type Range =
  | { type: 'number'; min: number; max: number; step: number; initial: number }
  | { type: 'switch'; initial: boolean }
  | { type: 'choice'; options: readonly string[]; initial: string };

type Declaration = Range & {
  label: string;
  help: string;
  /** Most changes apply at once. */
  fromNextRound?: true;
  /** A game stays fit for the high scores whatever its value. */
  fair?: true;
};

const number = (initial: number, min: number, max: number, step: number) =>
  ({ type: 'number', initial, min, max, step }) as const;
const onOff = (initial: boolean) => ({ type: 'switch', initial }) as const;
const choice = <const Option extends string>(options: readonly Option[], initial: Option = options[0]) =>
  ({ type: 'choice', options, initial }) as const;

const CORNERS = ['top-right', 'top-left', 'bottom-right', 'bottom-left'] as const;
export type Corner = (typeof CORNERS)[number];

const SHARED = {
  'game.speed': {
    ...number(1, 0.1, 8, 0.05),
    label: 'Game speed',
    help: 'How fast time runs. Every tick stays the same.',
  },
  'pacman.speed': {
    ...number(1, 0.25, 3, 0.05),
    label: 'Pac-Man speed',
    help: "Multiplies the level's speed for Pac-Man.",
  },
  'pacman.invincible': { ...onOff(false), label: 'Invincible', help: 'Ghosts cannot catch Pac-Man.' },
  'pacman.buffered': {
    ...onOff(true),
    label: 'Buffered steering',
    help: 'A press towards a wall is remembered and taken at the first opening.',
    fair: true,
  },
  'ghosts.count': {
    ...choice(['auto', '0', '1', '2', '3', '4']),
    label: 'Number of ghosts',
    help: 'How many ghosts play. Auto leaves it to the rule set and the maze.',
    fromNextRound: true,
  },
  'ghosts.mode': {
    ...choice(['auto', 'scatter', 'chase']),
    label: 'Forced mode',
    help: 'Holds the ghosts in scatter or in chase. Auto alternates them.',
  },
  'ghosts.scatterTime': {
    ...number(1, 0, 4, 0.05),
    label: 'Scatter time',
    help: 'Multiplies the length of each scatter wave.',
  },
  'ghosts.chaseTime': {
    ...number(1, 0.1, 4, 0.05),
    label: 'Chase time',
    help: 'Multiplies the length of each chase wave but the endless last one.',
  },
  'ghosts.frightTime': {
    ...number(1, 0, 4, 0.05),
    label: 'Fright time',
    help: 'Multiplies how long ghosts stay blue.',
  },
  'ghosts.releaseDots': {
    ...number(1, 0, 4, 0.05),
    label: 'Release limits',
    help: 'Multiplies the dots that each ghost waits for in the house.',
  },
  'ghosts.releaseTime': {
    ...number(1, 0.1, 4, 0.05),
    label: 'Release timer',
    help: 'Multiplies the time without a dot that frees the next ghost.',
  },
  'ghosts.elroyDots': {
    ...number(1, 0, 12, 0.25),
    label: 'Cruise Elroy',
    help: 'Multiplies the dots left at which Blinky speeds up and stops scattering. 0 turns it off.',
  },
  'ghosts.overflow': {
    ...onOff(true),
    label: 'Up-left overflow',
    help: 'As in the arcade, "ahead" also shifts left while Pac-Man faces up.',
  },
} satisfies Record<string, Declaration>;

const declareGhost = (name: GhostName, id: number) =>
  ({
    brain: { ...choice(BRAIN_NAMES, name), label: 'Brain', help: 'How it picks its target while chasing.' },
    speed: { ...number(1, 0, 3, 0.05), label: 'Speed', help: "Multiplies the level's speed for this ghost." },
    lookAhead: {
      ...number(name === 'inky' ? 2 : 4, 0, 16, 1),
      label: 'Look-ahead',
      help: 'How many tiles in front of Pac-Man it aims.',
    },
    shyRadius: {
      ...number(8, 0, 24, 1),
      label: 'Shy radius',
      help: 'Nearer to Pac-Man than this many tiles, it heads for its corner.',
    },
    sightRadius: {
      ...number(6, 1, 40, 1),
      label: 'Sight radius',
      help: 'It gives chase when Pac-Man is within this many steps.',
    },
    randomness: {
      ...number(0, 0, 1, 0.05),
      label: 'Randomness',
      help: 'The share of junctions at which it forgets its target and picks any exit.',
    },
    corner: { ...choice(CORNERS, CORNERS[id]), label: 'Scatter corner', help: 'Where it heads in scatter.' },
    plays: { ...onOff(true), label: 'Plays', help: 'Off leaves this ghost out.', fromNextRound: true },
  }) satisfies Record<string, Declaration>;

type PerGhost = ReturnType<typeof declareGhost>;
export type GhostKnob = keyof PerGhost;

export type Tuning = { [Key in keyof typeof SHARED]: (typeof SHARED)[Key]['initial'] } & {
  [Knob in GhostKnob as `${GhostName}.${Knob}`]: PerGhost[Knob]['initial'];
};
export type TunableKey = keyof Tuning;
export type Tunable = Declaration & { key: TunableKey };

/** The one declaration behind the panel, links, presets, `--set` and the manual's table. */
export const TUNABLES = [
  ...Object.entries(SHARED).map(([key, declared]) => ({ key, ...declared })),
  ...GHOST_NAMES.flatMap((name, id) =>
    Object.entries(declareGhost(name, id)).map(([knob, declared]) => ({
      key: `${name}.${knob}`,
      ...declared,
    })),
  ),
] as readonly Tunable[];

export const INITIAL_TUNING = Object.fromEntries(
  TUNABLES.map(({ key, initial }) => [key, initial]),
) as Tuning;
