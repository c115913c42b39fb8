import { centreOf, ENERGIZER, type Maze } from '../maze/maze.ts';
import { doorsOf } from './doors.ts';
import { footprintOf } from './footprint.ts';
import { outlinesOf } from './outline.ts';
import { DOOR_COLOUR, DOT_COLOUR, wallColour } from './palette.ts';

/** Draws the walls and the door, on a context that is scaled to tiles. */
export function drawFlatWalls(pen: CanvasRenderingContext2D, maze: Maze, colour: string): void {
  pen.lineWidth = 0.2;
  pen.beginPath();
  for (const { from, to } of doorsOf(maze)) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  pen.strokeStyle = DOOR_COLOUR;
  pen.stroke();
  pen.beginPath();
  for (const outline of outlinesOf(footprintOf(maze))) {
    const last = outline[outline.length - 1];
    pen.moveTo(last.x, last.y);
    for (const { x, y } of outline) pen.lineTo(x, y);
  }
  pen.fillStyle = `${colour}40`;
  pen.fill();
  pen.strokeStyle = colour;
  pen.lineJoin = 'round';
  pen.stroke();
}

/** Draws the pellet on a tile, on a context that is scaled to tiles. */
export function drawFlatPellet(pen: CanvasRenderingContext2D, maze: Maze, tile: number): void {
  const { x, y } = centreOf(maze, tile);
  pen.fillStyle = DOT_COLOUR;
  pen.beginPath();
  pen.arc(x, y, maze.cells[tile] === ENERGIZER ? 0.38 : 0.15, 0, 2 * Math.PI);
  pen.fill();
}

/** Clears a canvas and draws a whole maze in the middle of it, as large as fits. */
export function drawFlatMaze(canvas: HTMLCanvasElement, maze: Maze): void {
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const scale = Math.min(canvas.width / maze.width, canvas.height / maze.height);
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.translate((canvas.width - maze.width * scale) / 2, (canvas.height - maze.height * scale) / 2);
  pen.scale(scale, scale);
  drawFlatWalls(pen, maze, wallColour(1));
  for (const tile of maze.pellets) drawFlatPellet(pen, maze, tile);
}
