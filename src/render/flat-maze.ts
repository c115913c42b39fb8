import { centreOf, DOOR, ENERGIZER, type Maze } from '../maze/maze.ts';
import { footprintOf } from './footprint.ts';
import { outlinesOf } from './outline.ts';
import { DOOR_COLOUR, DOT_COLOUR, wallColour } from './palette.ts';

/** Draws the walls and the door, on a context that is scaled to tiles. */
export function drawFlatWalls(pen: CanvasRenderingContext2D, maze: Maze, colour: string): void {
  pen.fillStyle = DOOR_COLOUR;
  maze.cells.forEach((kind, tile) => {
    if (kind !== DOOR) return;
    const { x, y } = centreOf(maze, tile);
    const isAcross = maze.house === null || Math.abs(maze.house.entrance.y - y) > 0.5;
    if (isAcross) pen.fillRect(x - 0.8, y - 0.12, 1.6, 0.24);
    else pen.fillRect(x - 0.12, y - 0.8, 0.24, 1.6);
  });
  pen.beginPath();
  for (const outline of outlinesOf(footprintOf(maze))) {
    const last = outline[outline.length - 1];
    pen.moveTo(last.x, last.y);
    for (const { x, y } of outline) pen.lineTo(x, y);
  }
  pen.fillStyle = `${colour}40`;
  pen.fill();
  pen.strokeStyle = colour;
  pen.lineWidth = 0.2;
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
