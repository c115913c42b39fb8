import { itemMaterial } from '../../../shaders/item.ts';
import { columnOf, rowOf } from '../../maze/maze.ts';
import type { Fruit, PowerUpKind } from '../../sim/names.ts';
import type { Frame } from '../frame.ts';
import { FRUIT_MODELS } from '../models/fruit.ts';
import { modelOf } from '../models/model.ts';
import { POWER_UP_MODELS } from '../models/power-ups.ts';
import { POWER_UP_COLOURS } from '../palette.ts';
import { Crowd, Stance } from './crowd.ts';
import { FLOOR, type Studio } from './studio.ts';

type Item = Fruit | PowerUpKind;

const MOST_OF_A_KIND = 8;

/** Fruit and power-ups. */
export class Items {
  readonly #material = itemMaterial();
  readonly #crowdOf = new Map(
    Object.entries({ ...FRUIT_MODELS, ...POWER_UP_MODELS }).map(([kind, parts]) => [
      kind,
      new Crowd(modelOf(parts), this.#material, MOST_OF_A_KIND),
    ]),
  );
  readonly crowds = [...this.#crowdOf.values()];
  readonly #stance = new Stance();

  update(frame: Frame, studio: Studio): void {
    const { fruit, powerUps } = frame.snapshot;
    const { maze } = frame.board;
    if (fruit) this.#draw(frame, studio, fruit.kind, fruit.x, fruit.y, '#ffb0a0');
    for (const { kind, tile } of powerUps)
      this.#draw(
        frame,
        studio,
        kind,
        columnOf(maze, tile) + 0.5,
        rowOf(maze, tile) + 0.5,
        POWER_UP_COLOURS[kind],
      );
    for (const crowd of this.crowds) crowd.finish();
  }

  #draw(frame: Frame, studio: Studio, kind: Item, x: number, y: number, glow: string): void {
    const stance = this.#stance;
    const time = frame.look.reducedMotion ? 0 : frame.clock + x;
    const beat = kind === 'health' ? Math.max(Math.sin(time * 7), 0) ** 2 * 0.12 - 0.06 : 0;
    stance.spot.set(x, 0.85 + Math.sin(time * 3) * 0.06, y, 0.74 + beat);
    stance.face(0.3, Math.sin(time * 1.8) * 0.5, kind === 'power' ? time * 2.4 : 0);
    this.#crowdOf.get(kind)?.add(stance);
    studio.floor.glow(glow, 0.36).dot(x, y, FLOOR, 1.4);
  }
}
