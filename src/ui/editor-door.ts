import type { App } from './app.ts';

/** The editor loads when it is first opened. */
export async function openEditor(app: App, mazeText?: string): Promise<void> {
  (await import('./editor/editor.ts')).openEditor(app, mazeText);
}
