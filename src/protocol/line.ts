import { proxy, type Remote, wrap } from 'comlink';
import type { Subscriber } from './messages.ts';
import type { GameService } from './service.ts';

const LOAD_LIMIT_MS = 30_000;
const HEARTBEAT_MS = 200;
/** Counted in heartbeats, not time, so that a sleeping tab does not condemn a healthy worker. */
const MOST_UNANSWERED = 40;

type Service = Remote<GameService>;

/** The line to one game worker. Comlink waits for ever on a dead worker; this notices. */
export class Line {
  readonly #worker = new Worker(new URL('../../workers/game.ts', import.meta.url), { type: 'module' });
  readonly #service = wrap<GameService>(this.#worker);
  /** What to call for each request under way, should the worker die first. */
  readonly #waiting = new Set<(error: Error) => void>();
  #onDeath = (): void => {};
  #beatAt = Number.NEGATIVE_INFINITY;
  #unanswered = 0;

  /** Rejects with a message for the player if the worker does not load. */
  static async open(subscriber: Subscriber, onDeath: () => void): Promise<Line> {
    const line = new Line();
    line.#worker.addEventListener('error', line.#die);
    const limit = setTimeout(line.#die, LOAD_LIMIT_MS);
    try {
      await line.ask((service) => service.subscribe(proxy(subscriber)));
    } catch (cause) {
      throw new Error('The worker that runs the game did not load. Check your connection, then reload.', {
        cause,
      });
    } finally {
      clearTimeout(limit);
    }
    line.#onDeath = onDeath;
    return line;
  }

  /** A request that may be refused, and may take long. */
  ask<Answer>(request: (service: Service) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      request(this.#service)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** An order that a sound worker never refuses. */
  tell(order: (service: Service) => Promise<void>): void {
    order(this.#service).catch(this.#die);
  }

  heartbeat(nowMs: number): void {
    if (nowMs - this.#beatAt < HEARTBEAT_MS) return;
    this.#beatAt = nowMs;
    if (this.#waiting.size === 0 && ++this.#unanswered > MOST_UNANSWERED) this.#die();
    this.#service.heartbeat().then(() => {
      this.#unanswered = 0;
    });
  }

  readonly #die = (): void => {
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(new Error('The worker that runs the game stopped.'));
    this.#onDeath();
    this.#onDeath = () => {};
  };
}
