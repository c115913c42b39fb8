/** A control that was used with a pointer lets go of the keyboard, as any does at Escape, so the next arrow steers. */
export function releaseFocusAfterPointer(root: HTMLElement): void {
  let byPointer = false;
  const release = (selector: string): void => {
    const focused = document.activeElement as HTMLElement;
    if (byPointer && root.contains(focused) && focused.matches(selector)) focused.blur();
  };
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => (byPointer = type === 'pointerdown'), { capture: true });
  }
  root.addEventListener(
    'keydown',
    ({ key, target }) => key === 'Escape' && (target as HTMLElement).blur(),
    true,
  );
  root.addEventListener('click', () => release('button, [type=checkbox], [type=range]'));
  root.addEventListener('change', () => release('select, [type=range]'));
}
