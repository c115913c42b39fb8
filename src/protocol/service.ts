import { transfer } from 'comlink';
import type { BotName } from '../bots/names.ts';
import { readReplay, writeReplay } from '../replay/file.ts';
import { Timeline } from '../replay/timeline.ts';
import { gameFor } from '../sim/prepare.ts';
import type { Setup } from '../sim/setup.ts';
import type { Subscriber } from './messages.ts';
import { Metronome } from './metronome.ts';
import { Reporter } from './reporter.ts';
import { restoreSession } from './restore.ts';
import { type Control, Session } from './session.ts';
import { encodeSnapshot } from './snapshot.ts';

/** What the worker offers the page: one live game, on its own clock. */
export class GameService {
  #subscriber: Subscriber = () => {};
  #live: { session: Session; reporter: Reporter } | null = null;
  #thoughtsShown = false;

  readonly #metronome = new Metronome((count) => {
    const session = this.#live?.session;
    const beatMs = session?.beatMs;
    for (let left = count; left > 0 && session?.beatMs === beatMs; left--) session?.beat();
    this.#publish();
  });

  subscribe(subscriber: Subscriber): void {
    this.#subscriber = subscriber;
  }

  heartbeat(): void {
    this.#metronome.heartbeat();
  }

  /** This and the two below resolve once the page has the first snapshot. If they throw, the old game goes on. */
  async start(setup: Setup, pilot: BotName | null): Promise<void> {
    const session = new Session(new Timeline(gameFor(setup)));
    session.setPilot(pilot);
    await this.#run(session, setup);
  }

  async openReplay(text: string): Promise<void> {
    await this.#run(Session.watching(readReplay(text)), null);
  }

  async continueFrom(text: string): Promise<void> {
    const { session, setup } = restoreSession(text);
    await this.#run(session, setup);
  }

  saveReplay(): string {
    if (!this.#live) throw new Error('There is no game to save.');
    return writeReplay(this.#live.session.timeline);
  }

  control(name: Control, values: unknown[]): void {
    const session = this.#live?.session;
    if (!session) return;
    Reflect.apply(session[name], session, values);
    this.#publish();
  }

  showThoughts(shown: boolean): void {
    this.#thoughtsShown = shown;
    this.#publish();
  }

  #run(session: Session, setup: Setup | null): void | Promise<void> {
    session.cuts = (this.#live?.session.cuts ?? 0) + 1;
    this.#live = { session, reporter: new Reporter(session, setup) };
    return this.#publish();
  }

  #publish(): void | Promise<void> {
    if (!this.#live) return;
    const { session, reporter } = this.#live;
    this.#metronome.setBeat(session.beatMs);
    const buffer = encodeSnapshot(session.snapshot());
    return this.#subscriber(transfer(buffer, [buffer]), reporter.news(this.#thoughtsShown));
  }
}
