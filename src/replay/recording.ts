import { readMaze } from '../maze/read.ts';
import { writeMaze } from '../maze/write.ts';
import { generatedMazes } from '../sim/prepare.ts';
import type { Game } from '../sim/round.ts';
import type { Move } from './moves.ts';
import { Timeline } from './timeline.ts';

/** How a game began, in plain JSON that leans on no default and no generator. */
export interface Opening extends Omit<Game, 'mazeFor'> {
  /** As text, by level. Unless the mazes are `generated`, the first serves every level. */
  mazes: Record<string, string>;
  generated: boolean;
}

export interface Recording extends Opening {
  moves: Move[];
  ticks: number;
}

export function openingOf({ game, mazes }: Timeline): Opening {
  const { mazeFor, ...start } = game;
  const generated = mazeFor(start.level) !== mazeFor(start.level + 1);
  const played = [...mazes].filter(([level]) => generated || level === start.level);
  const texts = played.map(([level, maze]) => [level, writeMaze(maze)]);
  return { ...start, generated, mazes: Object.fromEntries(texts) };
}

export const recordingOf = (timeline: Timeline): Recording => ({
  ...openingOf(timeline),
  moves: timeline.moves,
  ticks: timeline.lastTick,
});

function gameOf({ rules, seed, level, tuning, mazes, generated }: Opening): Game {
  const played = new Map(Object.entries(mazes).map(([key, text]) => [Number(key), readMaze(text)]));
  const first = played.get(level);
  if (!first) throw new Error(`The recording has no maze for level ${level}.`);
  const unplayed = generated ? generatedMazes(seed, rules) : () => first;
  return { rules, seed, level, tuning, mazeFor: (asked) => played.get(asked) ?? unplayed(asked) };
}

/** Plays a recording to its end. */
export const playBack = (recording: Recording): Timeline =>
  new Timeline(gameOf(recording), recording.moves).runTo(recording.ticks);
