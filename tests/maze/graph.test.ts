import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInMaze } from '../../src/maze/built-in.ts';
import { stepsTo, UNREACHABLE } from '../../src/maze/distances.ts';
import { graphOf } from '../../src/maze/graph.ts';
import { anyMaze } from './arbitraries.ts';

const arcade = builtInMaze('arcade');

test('the house adds eight nodes, half a tile off the grid, with the entrance linked to both sides', () => {
  const { nodes, links } = graphOf(arcade);
  const house = nodes.filter(({ kind }) => kind === 'house').map(({ x, y }) => `${x},${y}`);
  expect(house).toEqual(['14,11.5', '14,14.5', '12,14', '12,14.5', '12,15', '16,14', '16,14.5', '16,15']);
  const entrance = nodes.length - 8;
  const linked = links.flatMap(({ from, to }) => (from === entrance ? [to] : to === entrance ? [from] : []));
  expect(linked.map((node) => nodes[node].x).sort()).toEqual([12.5, 14, 15.5]);
});

test('on any maze, every link is straight and every node has one', () => {
  const property = fc.property(anyMaze, (maze) => {
    const { nodes, links } = graphOf(maze);
    const slanted = links.filter(
      ({ from, to }) => nodes[from].x !== nodes[to].x && nodes[from].y !== nodes[to].y,
    );
    expect(slanted).toEqual([]);
    expect(new Set(links.flatMap(({ from, to }) => [from, to])).size).toBe(nodes.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('walking distances go through the tunnel, and never into the house', () => {
  const steps = stepsTo(arcade, 14 * 28 + 1);
  expect(steps[14 * 28 + 26]).toBe(3);
  expect(steps[14 * 28 + 13]).toBe(UNREACHABLE);
});
