/** Why a text is not a playable maze. Lines and columns count from 1, as in a text editor. */
export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly line: number;
  readonly column: number;

  constructor(cause: string, line: number, column: number) {
    super(`Line ${line}, column ${column}: ${cause}`);
    this.line = line;
    this.column = column;
  }
}
