import type { Snapshot } from '../protocol/messages.ts';

export type Status = 'running' | 'halted' | 'over';

export function statusOf({ phase, paused, countdown }: Snapshot): Status {
  if (phase === 'won' || phase === 'lost') return 'over';
  return paused && countdown === 0 ? 'halted' : 'running';
}
