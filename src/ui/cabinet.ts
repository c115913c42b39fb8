import type { KeyHandler } from '../input/keyboard.ts';
import type { GameClient } from '../protocol/client.ts';
import type { Snapshot } from '../protocol/messages.ts';
import type { Look, Stage } from '../render/stage.ts';
import { GHOST_NAMES } from '../sim/names.ts';
import { RULE_SETS } from '../sim/rule-sets.ts';
import type { Setup } from '../sim/setup.ts';
import type { Tuning } from '../sim/tunables.ts';
import { changesFrom } from '../sim/tuning.ts';
import { randomSeed } from './address.ts';
import type { App, Borrower, FrameListener, PlayOptions } from './app.ts';
import { LabDoor } from './lab-door.ts';
import { lookOf } from './look.ts';
import { complain } from './notices.ts';
import type { Page } from './page.ts';
import { Records } from './records.ts';
import { endScreen } from './screens/end.ts';
import { loadScreens } from './screens/later.ts';
import { pauseScreen } from './screens/pause.ts';
import { titleScreen } from './screens/title.ts';
import { waysInto } from './screens/ways.ts';
import { DEFAULT_SEATS, type Seats, takenSeats } from './seats.ts';
import { type Settings, tuningOf } from './settings.ts';
import { type Status, statusOf } from './status.ts';
import type { Store } from './store.ts';
import type { UnfinishedGame } from './unfinished.ts';

type Mode = 'title' | 'game' | 'lent';

/** The arcade machine round the game: it shows off behind the title, starts games, pauses and ends them. */
export class Cabinet implements App {
  readonly page: Page;
  readonly client: GameClient;
  readonly stage: Stage;
  readonly store: Store;
  readonly settings: Settings;
  readonly records: Records;
  readonly lab: LabDoor = new LabDoor(this);
  seats: Seats = {};
  borrower: Borrower | null = null;
  look: Look;
  #mode: Mode = 'title';
  #options: PlayOptions = {};
  #status: Status = 'running';
  #starting = false;
  #tuning: Partial<Tuning>;
  readonly #frameListeners = new Set<FrameListener>();

  constructor(page: Page, client: GameClient, stage: Stage) {
    this.page = page;
    this.client = client;
    this.stage = stage;
    this.store = page.store;
    this.settings = page.settings;
    this.records = new Records(client, page.store);
    this.look = lookOf(page.settings, {});
    this.#tuning = this.#ownTuning();
    client.on('snapshot', (snapshot) => this.#follow(snapshot));
    client.on('board', (board) => this.borrower || stage.setBoard(board));
    client.on('event', (event) => this.borrower || stage.show(event));
    client.on('tuning', (tuning) => {
      this.#tuning = changesFrom(client.board.rules.tuning, tuning);
    });
  }

  get inGame(): boolean {
    return this.#mode === 'game';
  }

  get isTryOut(): boolean {
    return this.#options.onQuit !== undefined;
  }

  async play(setup: Setup, options: PlayOptions = {}): Promise<void> {
    const hasSeats = RULE_SETS[setup.rules].seats;
    const seats = hasSeats ? (options.seats ?? DEFAULT_SEATS) : {};
    const steered = GHOST_NAMES.filter((name) => seats[name]);
    const pilot = options.pilot ?? (hasSeats && !seats.pacman ? 'casual' : null);
    const tuning = { ...this.#tuning, ...setup.tuning };
    await this.#begin(() => this.client.start({ ...setup, steered, tuning }, pilot), { ...options, seats });
    if (!this.isTryOut) this.records.open();
  }

  watch(replay: string): Promise<void> {
    return this.#begin(() => this.client.openReplay(replay), {});
  }

  openFile(file: File): void {
    loadScreens()
      .then(({ openFile }) => openFile(this, file))
      .catch(complain);
  }

  async continue(id: string, { log, seats }: UnfinishedGame): Promise<void> {
    await this.#begin(() => this.client.continueFrom(log), { seats });
    this.records.takeUp(id, seats);
    this.resume();
  }

  /** Plays the same game again, with a new seed unless the address fixes it. */
  restart(seats = this.seats): void {
    const { setup } = this.client;
    if (setup) {
      this.#closeRecords();
      const again = { ...setup, seed: this.page.address.nextSeed(), tuning: {} };
      this.play(again, { ...this.#options, seats }).catch(complain);
    } else {
      this.client.seek(0);
      this.client.resume(false);
    }
  }

  /** Gives the game up. Its score still counts. */
  giveUp(): void {
    this.#closeRecords();
    if (this.#options.onQuit) this.#options.onQuit();
    else this.quit();
  }

  quit(): void {
    this.#enter('title', {});
    if (!this.lab.open) this.#tuning = this.#ownTuning();
    this.page.menus.show(() => titleScreen(this.store, Promise.resolve(waysInto(this))));
    this.showOff(this.page.address.setup).catch(complain);
  }

  /** Has the bot play behind the menus. */
  showOff(setup: Setup, seed = randomSeed()): Promise<void> {
    return this.client.start({ ...setup, seed, tuning: this.#tuning }, 'casual');
  }

  lend(borrower: Borrower): void {
    this.client.pause();
    this.keep();
    this.lab.close();
    this.#enter('lent', {}, borrower);
  }

  pause(): void {
    if (!this.inGame || this.#status === 'over' || this.page.menus.top) return;
    this.client.pause();
    if (!this.lab.open) this.page.menus.show(() => pauseScreen(this));
    this.keep();
  }

  resume(): void {
    this.page.menus.show(null);
    this.client.resume();
    this.page.controls.repeatHeld();
  }

  togglePause(): void {
    if (!this.inGame || this.#status === 'over') return;
    if (this.page.menus.top || this.#status === 'halted') this.resume();
    else this.pause();
  }

  /** Saves the game for Continue. */
  keep(): void {
    if (this.#status !== 'over' && !this.#starting) this.records.keep(this.seats);
  }

  bindKey(code: string, handler: KeyHandler): () => void {
    const { extraKeys } = this.page.controls.keyboard;
    extraKeys.set(code, handler);
    return () => extraKeys.delete(code);
  }

  onFrame(listener: FrameListener): () => void {
    this.#frameListeners.add(listener);
    return () => this.#frameListeners.delete(listener);
  }

  frame(nowMs: number): void {
    if (this.borrower) {
      this.borrower.frame(nowMs);
      return;
    }
    const snapshot = this.client.frame(nowMs);
    this.stage.draw(snapshot, nowMs);
    for (const listener of this.#frameListeners) listener(snapshot, nowMs);
  }

  refreshLook(): void {
    this.look = lookOf(this.settings, this.borrower ? null : this.seats);
    this.stage.setLook(this.look);
  }

  #closeRecords(): void {
    this.records.finish(this.settings.value.name);
    this.records.close();
  }

  #ownTuning(): Partial<Tuning> {
    return { ...tuningOf(this.settings.value), ...this.page.address.setup.tuning };
  }

  async #begin(start: () => Promise<void>, options: PlayOptions): Promise<void> {
    this.keep();
    this.#starting = true;
    try {
      await start();
    } finally {
      this.#starting = false;
    }
    this.#status = 'running';
    this.#enter('game', options);
  }

  #enter(mode: Mode, options: PlayOptions, borrower: Borrower | null = null): void {
    if (this.borrower && !borrower) this.stage.setBoard(this.client.board);
    this.#mode = mode;
    this.#options = options;
    this.seats = options.seats ?? {};
    this.borrower = borrower;
    this.records.close();
    this.page.menus.show(null);
    this.page.controls.borrower = borrower?.pad ?? null;
    this.page.controls.keyboard.claimed = takenSeats(this.seats).map((seat) => this.seats[seat] as string);
    document.body.dataset.mode = mode;
    this.refreshLook();
  }

  /** The lab can resume or seek at any moment, so the menus follow the game rather than the keys. */
  #follow(snapshot: Snapshot): void {
    const [before, status] = [this.#status, statusOf(snapshot)];
    if (status === before || this.#starting) return;
    this.#status = status;
    if (!this.inGame) {
      if (status === 'over') this.showOff(this.client.setup ?? this.page.address.setup).catch(complain);
    } else if (status === 'over') {
      const place = this.records.finish(this.settings.value.name);
      this.page.menus.show(() => endScreen(this, place));
    } else if (status === 'running' || before === 'over') {
      this.page.menus.show(null);
    }
  }
}
