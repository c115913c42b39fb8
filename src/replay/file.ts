import type { State } from '../sim/state.ts';
import { MAX_REPLAY_BYTES, MAX_REPLAY_TICKS, REPLAY_TOO_LARGE, REPLAY_TOO_LONG } from './limits.ts';
import { playBack, recordingOf } from './recording.ts';
import { parseRecording } from './schema.ts';
import type { Timeline } from './timeline.ts';

const FORMAT = 'ghostlight-replay';
const VERSION = 1;

/** So that a tool which reorders a file's keys does not damage it. */
const withSortedKeys = (_key: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/** 32-bit FNV-1a of a value's JSON. It catches accidents, and is no signature. */
export function checksum(value: unknown): string {
  const text = JSON.stringify(value, withSortedKeys);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The fields are part of the format: a state may grow, but this list may not. */
function outcomeOf({ tick, phase, level, score, lives, dotsLeft, rng, pacman, ghosts }: State): string {
  const places = [pacman, ...ghosts].flatMap(({ x, y }) => [x, y]);
  return checksum([tick, phase, level, score, lives, dotsLeft, rng, ...places]);
}

/** The whole game as a file's text, wherever the timeline stands. */
export function writeReplay(timeline: Timeline): string {
  if (timeline.lastTick > MAX_REPLAY_TICKS) throw new Error(REPLAY_TOO_LONG);
  const { tick } = timeline.state;
  timeline.seek(timeline.lastTick);
  const game = recordingOf(timeline);
  const checksums = { game: checksum(game), outcome: outcomeOf(timeline.state) };
  timeline.seek(tick);
  const text = `${JSON.stringify({ format: FORMAT, version: VERSION, checksums, game })}\n`;
  if (text.length > MAX_REPLAY_BYTES) throw new Error(REPLAY_TOO_LARGE);
  return text;
}

function explained<Result>(message: string, attempt: () => Result): Result {
  try {
    return attempt();
  } catch (cause) {
    throw new Error(`${message}: ${(cause as Error).message}`, { cause });
  }
}

/** Plays a replay to its end, and throws rather than give a game that is not the one recorded. */
export function readReplay(text: string): Timeline {
  if (text.length > MAX_REPLAY_BYTES) throw new Error(REPLAY_TOO_LARGE);
  const file = explained('This is not a replay, or it is damaged or cut short', () =>
    JSON.parse(text.trim()),
  );
  if (file?.format !== FORMAT || !Number.isInteger(file.version) || !file.game) {
    throw new Error('This is not a Ghostlight replay.');
  }
  if (file.version > VERSION) throw new Error('This replay is from a newer Ghostlight. Update to play it.');
  const contents = explained('This replay is damaged', () => checksum(file.game));
  if (file.version < 1 || contents !== file.checksums?.game) {
    throw new Error('This replay is damaged: its contents do not match its checksum.');
  }
  const timeline = explained('This replay cannot be played', () => playBack(parseRecording(file.game)));
  if (outcomeOf(timeline.state) !== file.checksums.outcome) {
    throw new Error('This replay diverges: it does not end as its checksum says that the game did.');
  }
  return timeline;
}
