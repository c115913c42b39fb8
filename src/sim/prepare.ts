import { builtInMaze } from '../maze/built-in.ts';
import { generateMaze } from '../maze/generate.ts';
import type { Maze } from '../maze/maze.ts';
import { readMaze } from '../maze/read.ts';
import { fitMaze, hasRoomFor } from './fit-maze.ts';
import type { Game } from './round.ts';
import { RULE_SETS } from './rule-sets.ts';
import type { Rules } from './rules.ts';
import { GENERATED, type Setup } from './setup.ts';

/** A new maze for each level, made once. */
export function generatedMazes(seed: number, rules: Rules): Game['mazeFor'] {
  const made = new Map<number, Maze>();
  return (level) => {
    const maze =
      made.get(level) ?? fitMaze(generateMaze((seed + Math.imul(level - 1, 1_000_003)) >>> 0), rules);
    made.set(level, maze);
    return maze;
  };
}

function rulesFor(setup: Setup, maze: Maze | null): Rules {
  const { rules, extras, seats } = RULE_SETS[setup.rules];
  const chosen = extras.filter(
    (extra) => setup.extras.includes(extra.key) && (!maze || hasRoomFor(extra, maze)),
  );
  return Object.assign(
    {
      ...rules,
      steered: seats ? setup.steered : [],
      ghostCount: setup.ghostCount ?? rules.ghostCount,
      boards: setup.boards ?? rules.boards,
    },
    ...chosen.map(({ changes }) => changes),
  );
}

export const isGenerated = ({ maze }: Setup): boolean => 'name' in maze && maze.name === GENERATED;

/** Works a setup out in full, once, and gives the game that it makes with any seed. */
export function gamesFor(setup: Setup): (seed: number) => Game {
  const { level, tuning } = setup;
  if (isGenerated(setup)) {
    const rules = rulesFor(setup, null);
    return (seed) => ({ rules, mazeFor: generatedMazes(seed, rules), seed, level, tuning });
  }
  const drawn = 'text' in setup.maze ? readMaze(setup.maze.text) : builtInMaze(setup.maze.name);
  const rules = rulesFor(setup, drawn);
  const maze = fitMaze(drawn, rules);
  const mazeFor = (): Maze => maze;
  return (seed) => ({ rules, mazeFor, seed, level, tuning });
}

export const gameFor = (setup: Setup): Game => gamesFor(setup)(setup.seed);
