export const grid = (...rows: string[]) => `${rows.join('\n')}\n`;

/** One small maze in each notation, with what is in it. */
export const SAMPLES = {
  common: {
    text: grid(
      '###########',
      '#o...F...o#',
      '#.###-###.#',
      ' .#GGGGG#.',
      '#.#######.#',
      '#....P....#',
      '###########',
    ),
    counts: { width: 11, height: 7, dots: 20, energizers: 2, ghosts: 4 },
  },
  classroom: {
    text: grid('XXXXXXXXX', 'X     X X', 'X XXX XXX', 'X     X', 'XXXXXXX'),
    counts: { width: 9, height: 5, dots: 11, energizers: 0, ghosts: 0 },
  },
  Berkeley: {
    text: grid('%%%%%%%%', '%o..2 1%', '%.%%%%.%', '%..P...%', '%%%%%%%%%%'),
    counts: { width: 8, height: 5, dots: 9, energizers: 1, ghosts: 2 },
  },
  pacmancode: {
    text: grid(
      'X X X X X X X X X',
      '0 1 1 1 1 1 1 1 0',
      '1 P . . + . . p 1',
      '1 . 4 5 = 5 4 . 1',
      'n + 5 X X X 5 + n',
      '1 | 4 5 5 5 4 | 1',
      '1 n - - - - - n 1',
      '0 1 1 1 1 1 1 1 0',
      'X X X X X X X X X',
      'X X X X X X X X X',
    ),
    counts: { width: 9, height: 7, dots: 9, energizers: 2, ghosts: 0 },
  },
};
