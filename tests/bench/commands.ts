import { execFileSync } from 'node:child_process';
import { medianMs } from './timing.ts';

const LINES = [
  'check assets/mazes/arcade.txt',
  'generate',
  'generate --width 256 --height 256',
  'sim',
  'sim --games 400 --levels 1',
  'sim --trace --set pacman.invincible=true --max-ticks 100000',
  'replay tests/fixtures/replays/arcade.json',
];

const time = (what, args) => ({
  what,
  value: medianMs(() => execFileSync(process.execPath, args, { stdio: 'ignore' })),
  unit: 'ms',
});

export const commands = () => [
  time('Node starting, and doing nothing', ['-e', '']),
  ...LINES.map((line) => time(`ghostlight ${line}`, ['dist/cli/ghostlight.js', ...line.split(' ')])),
];
