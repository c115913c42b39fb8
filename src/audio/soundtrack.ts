import { DX, DY, rightOf } from '../maze/direction.ts';
import type { GameEvent, Snapshot } from '../protocol/messages.ts';
import { GHOST_NAMES, type Seat } from '../sim/names.ts';
import { seconds } from '../sim/units.ts';
import type { ActorView, GhostView } from '../sim/view.ts';
import { type Loop, Mixer, type Volumes } from './mixer.ts';

const EARSHOT_TILES = 10;
const SIREN_RISE = 0.8;
const SHIELD_WARNING = seconds(2);
const SHIELD_BEEP = seconds(0.5);
/** Each ghost hums its own note of a minor chord. */
const GHOST_PITCHES = { blinky: 1, pinky: 1.5, inky: 1.2, clyde: 0.75 };

const isEaten = ({ mode }: GhostView): boolean => mode === 'eaten';

const named = (ghosts: GhostView[], seat: Seat | null): GhostView | undefined =>
  ghosts.find(({ name }) => name === seat);

function hum(loop: Loop, ghost: GhostView, listener: ActorView): void {
  const x = ghost.x - listener.x;
  const y = ghost.y - listener.y;
  const right = rightOf(listener.dir);
  const distance = Math.max(1, Math.sqrt(x * x + y * y));
  const behind = x * DX[listener.dir] + y * DY[listener.dir] < 0;
  loop(
    Math.max(0, 1 - distance / EARSHOT_TILES),
    // Two ears cannot tell behind from ahead, so a ghost behind hums lower.
    GHOST_PITCHES[ghost.name] * (behind ? 0.89 : 1),
    (x * DX[right] + y * DY[right]) / distance,
  );
}

/** Makes a game heard: events as they happen, and the loops from the state that it is in. */
export class Soundtrack {
  readonly #mixer: Mixer;
  readonly #siren: Loop;
  readonly #fright: Loop;
  readonly #eyes: Loop;
  readonly #ghosts: Loop[];
  #audible = false;
  #beepsLeft = 0;
  #greetedCut: number | null = null;
  #chomps = 0;

  constructor(context: BaseAudioContext) {
    const mixer = new Mixer(context);
    this.#mixer = mixer;
    this.#siren = mixer.loop('siren');
    this.#fright = mixer.loop('fright');
    this.#eyes = mixer.loop('eyes');
    this.#ghosts = GHOST_NAMES.map(() => mixer.loop('ghost'));
  }

  /** A volume that moves plays a sample of itself. */
  setVolumes(volumes: Volumes, { music, effects }: Volumes): void {
    this.#mixer.setVolumes(volumes);
    if (volumes.music !== music) this.#mixer.play('ready');
    if (volumes.effects !== effects) this.#mixer.play('fruit');
  }

  hear({ kind }: GameEvent): void {
    if (!this.#audible || kind === 'ready' || kind === 'revived') return;
    this.#mixer.play(kind === 'dot' && this.#chomps++ % 2 ? 'otherDot' : kind);
  }

  silence(): void {
    if (!this.#audible) return;
    this.#audible = false;
    this.#mixer.stopAll();
    for (const loop of [this.#siren, this.#fright, this.#eyes, ...this.#ghosts]) loop(0);
  }

  /** `ears` is whose shoulder the camera is over, or null from above. */
  follow(game: Snapshot, pelletCount: number, ears: Seat | null): void {
    // The opening goes by the state, because the first `ready` can come before the sounds have loaded.
    if (game.phase === 'ready' && game.cut !== this.#greetedCut) {
      this.#greetedCut = game.cut;
      this.#mixer.stopAll();
      this.#mixer.play(game.score === 0 ? 'opening' : 'ready');
    }
    const beepsLeft = Math.ceil(game.shieldTicksLeft / SHIELD_BEEP);
    if (beepsLeft > 0 && beepsLeft < this.#beepsLeft && game.shieldTicksLeft <= SHIELD_WARNING) {
      this.#mixer.play('shieldEnding');
    }
    this.#beepsLeft = beepsLeft;
    this.#audible = true;

    const running = game.phase === 'playing' && !game.frozen;
    const eyes = running && game.ghosts.some(isEaten);
    const fright = running && !eyes && game.frightTicksLeft > 0;
    this.#eyes(Number(eyes));
    this.#fright(Number(fright));
    this.#siren(Number(running && !eyes && !fright), 1 + SIREN_RISE * (1 - game.dotsLeft / pelletCount));
    this.#placeGhosts(game, running ? ears : null);
  }

  #placeGhosts({ ghosts, pacman }: Snapshot, ears: Seat | null): void {
    const listener: ActorView = named(ghosts, ears) ?? pacman;
    for (let index = 0; index < GHOST_NAMES.length; index++) {
      const ghost = ears && named(ghosts, GHOST_NAMES[index]);
      const isHeard = ghost && ghost !== listener && ghost.mode !== 'eaten' && ghost.mode !== 'home';
      if (isHeard) hum(this.#ghosts[index], ghost, listener);
      else this.#ghosts[index](0);
    }
  }
}
