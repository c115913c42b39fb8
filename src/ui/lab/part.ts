import type { Snapshot } from '../../protocol/messages.ts';

/** A piece of the lab, and how to bring it up to date. */
export interface Part {
  element: HTMLElement;
  update?(snapshot: Snapshot): void;
}
