export type Insets = Record<'top' | 'right' | 'bottom' | 'left', number>;

const docked = new Set<HTMLElement>();
const resizes = new ResizeObserver(measure);
let apply: (insets: Insets) => void = () => {};

function measure(): void {
  const insets: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  for (const element of docked) {
    const { top, right, bottom, left, width } = element.getBoundingClientRect();
    const depths: Insets = { top: bottom, right: innerWidth - left, bottom: innerHeight - top, left: right };
    const side = getComputedStyle(element).getPropertyValue('--dock') as keyof Insets;
    if (width > 0 && side in insets) insets[side] = Math.max(insets[side], Math.round(depths[side]));
  }
  for (const [side, depth] of Object.entries(insets)) {
    document.body.style.setProperty(`--inset-${side}`, `${depth}px`);
  }
  apply(insets);
}

/** Keeps the maze clear of an element, on the side that its CSS `--dock` names, until released. */
export function reserve(element: HTMLElement): () => void {
  docked.add(element);
  resizes.observe(element, { box: 'border-box' });
  return () => {
    docked.delete(element);
    resizes.unobserve(element);
    // Whatever replaces it is in place by then, so the maze moves once.
    queueMicrotask(measure);
  };
}

export function followInsets(follower: (insets: Insets) => void): void {
  apply = follower;
  addEventListener('resize', measure);
  measure();
}
