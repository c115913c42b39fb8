import type { Note } from './synth.ts';

const SCALE = 'C.D.EF.G.A.B';

/** The pitch of a name such as `A4` or `G#5`. */
function pitch(name: string): number {
  const semitones = SCALE.indexOf(name[0]) + (name[1] === '#' ? 1 : 0) + 12 * Number(name.at(-1));
  return 440 * 2 ** ((semitones - 57) / 12);
}

/** One name to a beat. Each `-` after a name holds it for another. */
function tune(score: string, beat: number, wave: Note['wave'], level: number): Note[] {
  let at = 0;
  return score.split(' ').map((token) => {
    const name = token.replaceAll('-', '');
    const length = beat * (1 + token.length - name.length);
    at += length;
    return { at: at - length, length, hz: pitch(name), wave, level };
  });
}

const slide = (
  hz: number,
  toHz: number,
  length: number,
  wave: Note['wave'],
  level: number,
  at = 0,
): Note => ({
  at,
  length,
  hz,
  toHz,
  wave,
  level,
});

const drone = (
  hz: number,
  length: number,
  wobble: Note['wobble'],
  wave: Note['wave'],
  level: number,
): Note[] => [{ at: 0, length, hz, wobble, wave, level, held: true }];

const echoed = (notes: Note[]): Note[] => [
  ...notes,
  ...notes.map((note) => ({ ...note, at: note.at + 0.14, level: note.level * 0.25 })),
];

/** Played once, at the volume of the music. */
export const TUNES = {
  opening: [
    ...echoed(tune('A4 E5 A5 G#5 A5- E5 C5 D5 F5 A5 D6 B5 G#5 E5 B5 A5--', 0.1, 'hollow', 0.3)),
    ...tune('A2- A3- A2- C3- D3- D4- E3- E2- A2--', 0.1, 'bright', 0.24),
  ],
  ready: echoed(tune('E5 A5 B5 E6--', 0.08, 'hollow', 0.26)),
  cleared: [
    ...echoed(tune('A4 C#5 E5 A5 B4 D#5 F#5 B5 C#5 F5 G#5 C#6----', 0.085, 'hollow', 0.28)),
    ...tune('A2--- B2--- C#3-------', 0.085, 'bright', 0.22),
  ],
  won: [
    ...echoed(tune('E5 A5 C#6 E6-- D6 C#6 B5- F#5 G#5 B5 A5------', 0.12, 'hollow', 0.28)),
    ...tune('C#5----- D5--- E5-- C#5------', 0.12, 'bell', 0.14),
    ...tune('A2-- A3-- D3--- E3-- A2------', 0.12, 'bright', 0.2),
  ],
  lost: [
    ...echoed(tune('E5- C5- B4 A4 G#4- A4-----', 0.14, 'soft', 0.32)),
    ...tune('A2--- F2- E2- A2-----', 0.14, 'bright', 0.22),
  ],
};

/** Played once, at the volume of the effects. */
export const EFFECTS = {
  dot: [slide(520, 250, 0.085, 'soft', 0.3)],
  otherDot: [slide(250, 560, 0.085, 'soft', 0.3)],
  energizer: echoed([slide(110, 880, 0.3, 'bright', 0.3), slide(120, 45, 0.4, 'soft', 0.35)]),
  power: echoed(tune('D5 A5 D6 F#6 A6-', 0.05, 'bright', 0.3)),
  shield: echoed([slide(220, 440, 0.5, 'bell', 0.25), slide(330, 660, 0.5, 'bell', 0.2)]),
  shieldEnding: tune('E6 B5', 0.06, 'bell', 0.25),
  health: echoed(tune('G5 C6--', 0.08, 'bell', 0.35)),
  fruitShown: echoed(tune('B5 E6-', 0.06, 'bell', 0.18)),
  fruit: echoed([slide(700, 300, 0.08, 'hollow', 0.3), slide(400, 1400, 0.16, 'bell', 0.35, 0.08)]),
  ghostEaten: echoed([{ ...slide(160, 1500, 0.42, 'hollow', 0.36), wobble: [12, 0.12] }]),
  sentBack: [slide(900, 140, 0.3, 'hollow', 0.28)],
  extraLife: echoed(tune('E6 G#6 B6 E6 G#6 B6 E7--', 0.07, 'bell', 0.3)),
  caught: [
    slide(200, 50, 0.25, 'bright', 0.4),
    { ...slide(880, 130, 1.2, 'hollow', 0.36, 0.4), wobble: [8, 0.14] },
    slide(1200, 2400, 0.2, 'bell', 0.2, 1.65),
  ],
} satisfies Record<string, Note[]>;

/** Played round and round. Each is a whole number of cycles long. */
export const LOOPS = {
  siren: drone(330, 0.6, [1, 0.22], 'soft', 0.1),
  fright: drone(180, 0.5, [4, 0.35], 'hollow', 0.13),
  eyes: drone(1200, 0.5, [3, 0.3], 'soft', 0.08),
  ghost: drone(140, 0.5, [3, 0.06], 'bright', 0.16),
};

export const SOUNDS = { ...TUNES, ...EFFECTS, ...LOOPS };
export type SoundName = keyof typeof SOUNDS;
