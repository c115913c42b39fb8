/** Buttons, as the standard mapping numbers them. */
export const [A, B, X, Y, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3, 9, 12, 13, 14, 15];

/** Puts a gamepad in the second slot. Call it before the page loads. */
export const plugIn = (page) =>
  page.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    const pad = { index: 1, connected: true, axes: [0, 0], buttons };
    let wasRead = () => {};
    navigator.getGamepads = () => {
      wasRead();
      return [null, pad.connected ? pad : null];
    };
    window.handle = (change) =>
      new Promise((resolve) => {
        Object.assign(change.button === undefined ? pad : buttons[change.button], change);
        wasRead = resolve;
      });
  });

/** Changes a `button` or the pad itself, and waits for the page to read each change. */
export const handle = (page, ...changes) =>
  page.evaluate(async (list) => {
    for (const change of list) await window.handle(change);
  }, changes);

export const tap = (page, ...buttons) =>
  handle(page, ...buttons.flatMap((button) => [true, false].map((pressed) => ({ button, pressed }))));
