export const SAMPLE_RATE = 32000;

/** The strength of each harmonic. A few are enough for a chip's colour, and nothing aliases. */
const WAVES = {
  soft: [1, 0, 0.11],
  hollow: [1, 0, 0.33, 0, 0.2],
  bright: [1, 0.5, 0.33, 0.25, 0.15],
  bell: [1, 0.3, 0, 0.2],
};

export interface Note {
  /** When it starts and how long it lasts, in seconds. */
  at: number;
  length: number;
  hz: number;
  /** Where the pitch has slid to by the end. */
  toHz?: number;
  /** A swing in pitch: how many times in the note, and by what share. */
  wobble?: [times: number, depth: number];
  wave: keyof typeof WAVES;
  level: number;
  /** Neither fades in nor out. A whole number of cycles then loops without a click. */
  held?: boolean;
}

const TABLE_SIZE = 2048;
const ATTACK_SECONDS = 0.004;
const TURN = 2 * Math.PI;

const tables = new Map<Note['wave'], Float32Array>();

function tableOf(wave: Note['wave']): Float32Array {
  let table = tables.get(wave);
  if (!table) {
    const cycle = Float32Array.from({ length: TABLE_SIZE }, (_, step) =>
      WAVES[wave].reduce((sum, share, k) => sum + share * Math.sin((TURN * (k + 1) * step) / TABLE_SIZE), 0),
    );
    const peak = Math.max(...cycle);
    table = cycle.map((sample) => sample / peak);
    tables.set(wave, table);
  }
  return table;
}

function add(samples: Float32Array, note: Note): void {
  const { hz, toHz = hz, wobble: [times, depth] = [0, 0], level, held } = note;
  const table = tableOf(note.wave);
  const first = Math.floor(note.at * SAMPLE_RATE);
  const count = Math.floor(note.length * SAMPLE_RATE);
  let cycles = 0;
  for (let step = 0; step < count; step++) {
    const done = step / count;
    const envelope = held ? 1 : Math.min(1, step / (ATTACK_SECONDS * SAMPLE_RATE)) * (1 - done * done);
    samples[first + step] += table[Math.floor(cycles * TABLE_SIZE) % TABLE_SIZE] * level * envelope;
    cycles += ((hz + (toHz - hz) * done) * (1 + depth * Math.sin(TURN * times * done))) / SAMPLE_RATE;
  }
}

export function render(notes: Note[]): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...notes.map(({ at, length }) => at + length));
  const samples = new Float32Array(Math.round(seconds * SAMPLE_RATE));
  for (const note of notes) add(samples, note);
  return samples;
}
