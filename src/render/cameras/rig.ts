import {
  type Box3,
  Frustum,
  Matrix4,
  PerspectiveCamera,
  Sphere,
  Vector3,
  type Vector3Like,
} from 'three/webgpu';
import type { Spot } from '../../maze/maze.ts';
import { clamp, lerp, smooth, TURN, wrapped } from '../easing.ts';
import type { Frame, Screen } from '../frame.ts';
import { newPose, roomAcross, roomDown } from './pose.ts';
import { ShoulderCamera } from './shoulder.ts';
import { TopCamera } from './top.ts';

const GLIDE_SECONDS = 0.7;

const lens = new Matrix4();
/** Room for a figure with its headgear and its reflection. */
const figure = new Sphere(new Vector3(), 2.2);

/** The one real camera, which glides between the top-down pose and the one over the shoulder. */
export class Rig {
  readonly camera = Object.assign(new PerspectiveCamera(), { matrixWorldAutoUpdate: false });
  readonly top = new TopCamera();
  readonly shoulder = new ShoulderCamera();
  readonly pose = newPose();
  /** What the camera sees. It is kept up only while that is not the whole maze. */
  readonly #view = new Frustum();
  #seesAll = true;
  /** 0 from above, 1 over the shoulder. */
  closeness = 0;
  #glide: number | null = null;
  /** The whole turns that the shoulder camera has made, which a glide must not unwind. */
  #laps = 0;
  #focusedOn: Screen | null = null;

  update(frame: Frame): void {
    const goal = frame.look.camera === 'shoulder' && !frame.wholeMaze ? 1 : 0;
    const step = frame.elapsed / GLIDE_SECONDS;
    if (this.#glide === null || frame.look.reducedMotion) this.#glide = goal;
    else this.#glide += clamp(goal - this.#glide, -step, step);
    const share = smooth(this.#glide);
    this.top.update(frame);
    this.shoulder.update(frame);

    const { pose } = this;
    const from = this.top.pose;
    const to = this.shoulder.pose;
    if (this.closeness % 1 === 0) this.#laps = to.yaw - wrapped(to.yaw, TURN);
    this.closeness = share;
    pose.x = lerp(from.x, to.x, share);
    pose.y = lerp(from.y, to.y, share);
    pose.yaw = (to.yaw - this.#laps) * share;
    pose.pitch = lerp(from.pitch, to.pitch, share);
    pose.distance = lerp(from.distance, to.distance, share);
    pose.focalLength = lerp(from.focalLength, to.focalLength, share);
    this.#aim();
    this.#focus(frame.screen);
    this.#seesAll = share === 0 && this.top.showsAll;
    if (this.#seesAll) return;
    const { projectionMatrix, matrixWorldInverse, coordinateSystem } = this.camera;
    this.#view.setFromProjectionMatrix(
      lens.multiplyMatrices(projectionMatrix, matrixWorldInverse),
      coordinateSystem,
    );
  }

  /** Whether any of a figure at this place in the world can be in the picture. */
  seesFigure(place: Vector3Like): boolean {
    figure.center.copy(place);
    return this.#seesAll || this.#view.intersectsSphere(figure);
  }

  seesBox(box: Box3): boolean {
    return this.#seesAll || this.#view.intersectsBox(box);
  }

  /** Where a place in the world is on the screen, in CSS pixels. Its z is above 1 if it is behind the camera. */
  toScreen(place: Vector3, { width, height }: Screen): Vector3 {
    place.project(this.camera);
    return place.set(((place.x + 1) * width) / 2, ((1 - place.y) * height) / 2, place.z);
  }

  /** The place at this height that shows at a pixel, or null above the horizon. */
  toMaze(x: number, y: number, height: number, screen: Screen): Spot | null {
    const { position } = this.camera;
    const ray = new Vector3((2 * x) / screen.width - 1, 1 - (2 * y) / screen.height, 0.5)
      .unproject(this.camera)
      .sub(position);
    const way = (height - position.y) / ray.y;
    return way > 0 ? { x: position.x + ray.x * way, y: position.z + ray.z * way } : null;
  }

  /** Writes both matrices outright. three.js would work them out twice a frame, and by a much longer way. */
  #aim(): void {
    const { x, y, yaw, pitch, distance } = this.pose;
    const { position, matrixWorld, matrixWorldInverse } = this.camera;
    const sin = Math.sin(yaw);
    const cos = Math.cos(yaw);
    const rise = Math.sin(pitch);
    const back = Math.cos(pitch);
    const ahead = x * sin + y * cos;
    position.set(x + sin * back * distance, rise * distance, y + cos * back * distance);
    // biome-ignore format: a matrix
    matrixWorldInverse.set(
      cos, 0, -sin, y * sin - x * cos,
      -sin * rise, back, -cos * rise, ahead * rise,
      sin * back, rise, cos * back, -ahead * back - distance,
      0, 0, 0, 1,
    );
    matrixWorld.extractRotation(matrixWorldInverse).transpose().setPosition(position);
  }

  #focus(screen: Screen): void {
    const { camera } = this;
    const { distance, focalLength } = this.pose;
    const { width, height } = screen;
    const fov = (Math.atan(height / 2 / focalLength) * 720) / TURN;
    if (screen === this.#focusedOn && fov === camera.fov && distance / 4 === camera.near) return;
    this.#focusedOn = screen;
    camera.fov = fov;
    camera.near = distance / 4;
    camera.far = distance * 2 + 60;
    // Shifts the lens, so that the middle of the picture is the middle of the room that the insets leave.
    const shiftX = (width - roomAcross(screen)) / 2 - screen.left;
    const shiftY = (height - roomDown(screen)) / 2 - screen.top;
    camera.setViewOffset(width, height, shiftX, shiftY, width, height);
  }
}
