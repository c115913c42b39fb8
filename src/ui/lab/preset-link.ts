import type { Setup } from '../../sim/setup.ts';
import { packLink, unpackLink } from '../link.ts';
import { type Preset, readPreset, writePreset } from './preset.ts';

const LINK_KEY = 'preset';

/** An address that opens this setup's maze, level and tuning. */
export const linkTo = (name: string, { rules, extras, maze, seed, level, tuning }: Setup): Promise<string> =>
  packLink(LINK_KEY, writePreset({ name, tuning, game: { rules, extras, maze, seed, level } }));

/** null for a link of another kind. Rejects with a message for the player. */
export async function presetInLink(fragment: string): Promise<Preset | null> {
  const text = await unpackLink(LINK_KEY, fragment);
  return text === null ? null : readPreset(text);
}
