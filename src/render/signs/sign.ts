/** A piece of HTML over the picture, which touches the page only when it changes. */
export class Sign {
  readonly element = document.createElement('div');
  #x = Number.NaN;
  #y = 0;
  #angle = 0;
  #scale = 1;
  #colour = '';
  #isShown = true;

  constructor(parent: Element, className: string) {
    this.element.className = className;
    parent.append(this.element);
  }

  show(isShown: boolean): void {
    if (isShown !== this.#isShown) this.element.hidden = !isShown;
    this.#isShown = isShown;
  }

  tint(colour: string): void {
    if (colour !== this.#colour) this.element.style.color = colour;
    this.#colour = colour;
  }

  /** Moves it to a place in CSS pixels, turned clockwise by `angle`. */
  move(x: number, y: number, angle = 0, scale = 1): void {
    if (Math.abs(x - this.#x) + Math.abs(y - this.#y) < 0.5 && angle === this.#angle && scale === this.#scale)
      return;
    this.#x = x;
    this.#y = y;
    this.#angle = angle;
    this.#scale = scale;
    this.element.style.transform = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) rotate(${angle.toFixed(2)}rad) scale(${scale.toFixed(2)})`;
  }
}
