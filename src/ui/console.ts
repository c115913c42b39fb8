import { type Report, report } from '../sim/report.ts';
import { parseTunable } from '../sim/tuning.ts';
import type { App } from './app.ts';

export interface Ghostlight {
  state(): Report;
  /** Throws on a key or a value that is not valid. */
  set(key: string, value: unknown): void;
  app: App;
}

declare global {
  var ghostlight: Ghostlight;
}

export function exposeConsole(app: App): void {
  globalThis.ghostlight = {
    state: () => report(app.client.snapshot),
    set: (key, value) => app.client.tune(parseTunable(String(key), value)),
    app,
  };
}
