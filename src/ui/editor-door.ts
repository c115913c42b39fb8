import type { App } from './app.ts';

const editors = import.meta.glob<{ openEditor(app: App, mazeText?: string): void }>('./editor/editor.ts');

/** The editor loads when it is first opened. */
export async function openEditor(app: App, mazeText?: string): Promise<void> {
  (await editors['./editor/editor.ts']()).openEditor(app, mazeText);
}
