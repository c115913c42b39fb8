import { blinky } from './blinky.ts';
import { clyde } from './clyde.ts';
import { inky } from './inky.ts';
import { nearby } from './nearby.ts';
import { pincer } from './pincer.ts';
import { pinky } from './pinky.ts';
import { random } from './random.ts';
import { shortest } from './shortest.ts';

export const BRAINS = { blinky, pinky, inky, clyde, random, nearby, shortest, pincer };

export type BrainName = keyof typeof BRAINS;
export const BRAIN_NAMES = Object.keys(BRAINS) as BrainName[];
