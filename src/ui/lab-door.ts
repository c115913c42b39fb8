import type { App } from './app.ts';
import { complain } from './notices.ts';

interface Lab {
  show(open: boolean): void;
  readonly open: boolean;
  openText(text: string): Promise<void>;
  openLink(fragment: string): Promise<void>;
}
const labs = import.meta.glob<{ createLab(app: App): Lab }>('./lab/lab.ts');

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
    const { createLab } = await labs['./lab/lab.ts']();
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
