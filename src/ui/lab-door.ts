import type { App } from './app.ts';
import type { Lab } from './lab/lab.ts';
import { complain } from './notices.ts';

/** The way into the lab, which loads when it is first needed. */
export class LabDoor {
  readonly #app: App;
  #lab: Lab | null = null;

  constructor(app: App) {
    this.#app = app;
  }

  get open(): boolean {
    return this.#lab?.open ?? false;
  }

  async enter(): Promise<Lab> {
    const { createLab } = await import('./lab/lab.ts');
    this.#lab ??= createLab(this.#app);
    return this.#lab;
  }

  toggle(): void {
    this.enter()
      .then((lab) => lab.show(!lab.open))
      .catch(complain);
  }

  close(): void {
    this.#lab?.show(false);
  }
}
