import type { Maze } from '../maze/maze.ts';
import type { Brain } from './brains/brain.ts';
import { BRAINS } from './brains/index.ts';
import { GHOST_NAMES, type GhostName } from './names.ts';
import type { Level, Rules } from './rules.ts';
import type { Corner, Tuning } from './tunables.ts';

export interface GhostDials {
  readonly plays: boolean;
  readonly steered: boolean;
  readonly brain: Brain;
  /** Units a tick: as usual, then as Cruise Elroy's first and second stage. */
  readonly speeds: readonly number[];
  readonly frightSpeed: number;
  readonly tunnelSpeed: number;
  readonly lookAhead: number;
  readonly shyRadius: number;
  readonly sightRadius: number;
  readonly randomPercent: number;
  readonly cornerColumn: number;
  readonly cornerRow: number;
  readonly releaseDots: number;
  readonly sharedReleaseDots: number;
}

/** The rules, level, maze and tuning worked out into the whole numbers that a tick reads. */
export interface Dials {
  readonly level: Level;
  readonly pacmanSpeed: number;
  readonly pacmanFrightSpeed: number;
  readonly invincible: boolean;
  readonly buffered: boolean;
  readonly overflow: boolean;
  readonly forcedMode: Tuning['ghosts.mode'];
  readonly waves: readonly number[];
  readonly frightTicks: number;
  readonly releaseTicks: number;
  readonly elroyDots: number;
  readonly fruitDots: readonly number[];
  readonly ghosts: readonly GhostDials[];
}

/** Under half a tile, so that no step can skip a tile's centre. */
const TOP_SPEED = 300;
const ELROY_BONUSES = [0, 5, 10];

const scale = (value: number, factor: number): number => Math.round(value * factor) | 0;
const pace = (percent: number, factor: number): number => Math.min(scale(percent, factor), TOP_SPEED);

function scatterTarget({ width, height }: Maze, corner: Corner): [column: number, row: number] {
  if (corner === 'top-right') return [width - 3, -3];
  if (corner === 'top-left') return [2, -3];
  return [corner === 'bottom-right' ? width - 1 : 0, height];
}

export function dialsFor(rules: Rules, tuning: Tuning, levelNumber: number, maze: Maze): Dials {
  const level = rules.levels[Math.min(levelNumber, rules.levels.length) - 1];
  const dots = (count: number, factor = 1): number =>
    Math.ceil((scale(count, factor) * maze.pellets.length) / rules.dotScale) | 0;
  const count = tuning['ghosts.count'];
  const ghostCount = count === 'auto' ? (rules.ghostCount ?? maze.ghostCount ?? 4) : Number(count);

  function ghostDials(name: GhostName, id: number): GhostDials {
    const speed = tuning[`${name}.speed`];
    const [cornerColumn, cornerRow] = scatterTarget(maze, tuning[`${name}.corner`]);
    return {
      plays: id < ghostCount && tuning[`${name}.plays`],
      steered: rules.steered.includes(name),
      brain: BRAINS[tuning[`${name}.brain`]],
      speeds: ELROY_BONUSES.map((bonus) => pace(level.ghostSpeed + bonus, speed)),
      frightSpeed: pace(level.ghostFrightSpeed, speed),
      tunnelSpeed: pace(level.ghostTunnelSpeed, speed),
      lookAhead: tuning[`${name}.lookAhead`],
      shyRadius: tuning[`${name}.shyRadius`],
      sightRadius: tuning[`${name}.sightRadius`],
      randomPercent: scale(100, tuning[`${name}.randomness`]),
      cornerColumn,
      cornerRow,
      releaseDots: dots(level.releaseDots[id], tuning['ghosts.releaseDots']),
      sharedReleaseDots: dots(rules.sharedReleaseDots[id], tuning['ghosts.releaseDots']),
    };
  }

  return {
    level,
    pacmanSpeed: pace(level.pacmanSpeed, tuning['pacman.speed']),
    pacmanFrightSpeed: pace(level.pacmanFrightSpeed, tuning['pacman.speed']),
    invincible: tuning['pacman.invincible'],
    buffered: tuning['pacman.buffered'],
    overflow: tuning['ghosts.overflow'],
    forcedMode: tuning['ghosts.mode'],
    waves: level.waves.map((ticks, wave) =>
      wave % 2 === 0
        ? scale(ticks, tuning['ghosts.scatterTime'])
        : Math.max(1, scale(ticks, tuning['ghosts.chaseTime'])),
    ),
    frightTicks: scale(level.frightTicks, tuning['ghosts.frightTime']),
    releaseTicks: scale(level.releaseTicks, tuning['ghosts.releaseTime']),
    elroyDots: dots(level.elroyDots, tuning['ghosts.elroyDots']),
    fruitDots: rules.fruit.afterDots.map((after) => dots(after)),
    ghosts: GHOST_NAMES.map(ghostDials),
  };
}
