import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { generateMaze } from '../../src/maze/generate.ts';
import { readMaze } from '../../src/maze/read.ts';
import { summaryOf } from '../../src/maze/summary.ts';
import { writeMaze } from '../../src/maze/write.ts';
import { packLink, unpackLink } from '../../src/ui/link.ts';

vi.stubGlobal('location', { href: 'https://games.example/ghostlight/?play&seed=3#old' });

const released = readFileSync('tests/fixtures/mazes/link-1.txt', 'utf8').trim();
const fragmentOf = (bytes) => `#maze=${deflateSync(bytes).toString('base64url')}`;

test('a link is this page with the text in its fragment, and gives the text back', async () => {
  const text = writeMaze({ ...generateMaze(1, 256, 256), name: 'Ünï 迷路 👻' });
  const link = await packLink('maze', text);
  expect(link).toMatch(/^https:\/\/games\.example\/ghostlight\/#maze=[\w-]+$/);
  expect(await unpackLink('maze', new URL(link).hash)).toBe(text);
  expect(await unpackLink('preset', new URL(link).hash)).toBeNull();
});

test('a link from the first release still opens', async () => {
  const maze = readMaze((await unpackLink('maze', released)) ?? '');
  expect([maze.name, summaryOf(maze).words]).toEqual([
    'Café / <b>1</b>',
    '11 × 7, 20 dots, 2 energizers, 4 ghosts',
  ]);
});

test.each([
  ['cut short', released.slice(0, -12), /damaged or cut short/],
  ['without its checksum', released.slice(0, -4), /damaged or cut short/],
  [
    'with a wrong letter',
    `${released.slice(0, 40)}${released[40] === 'A' ? 'B' : 'A'}${released.slice(41)}`,
    /damaged/,
  ],
  ['that is not packed', '#maze=%%%', /damaged/],
  ['that is empty', '#maze=', /damaged/],
  ['that is too long', `#maze=${'A'.repeat(200_000)}`, /too long/],
  ['that unpacks to 100 MB', fragmentOf(Buffer.alloc(1e8)), /more than 1 MB/],
])('a link %s is refused', async (_, fragment, message) => {
  await expect(unpackLink('maze', fragment)).rejects.toThrow(message);
});
