import { expect } from 'vitest';

export async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

export const buttonOf = (page, name) => page.getByRole('button', { name }).first();
export const menuShown = (page, name) => page.getByRole('dialog', { name, exact: true }).waitFor();
export const noticeShown = (page, text) => page.locator('#notices').getByText(text).waitFor();
export const tune = (page, key, value) =>
  page.evaluate((pair) => window.ghostlight.set(...pair), [key, value]);

/** Calls `step` until the control in focus has a name that `name` matches. */
export async function goTo(page, name, step = () => press(page, 'ArrowDown')) {
  const focused = () =>
    page.evaluate(() => {
      const control = document.activeElement;
      return control.ariaLabel ?? (control.labels?.[0] ?? control).textContent;
    });
  for (let steps = 0; steps < 30 && !name.test(await focused()); steps++) await step();
  expect(await focused()).toMatch(name);
}

export async function choose(page, name) {
  await goTo(page, name);
  await press(page, 'Enter');
}

/** Notes each way that an actor faces from now on, so that a slow test misses none. */
export const noteHeadings = (page) =>
  page.evaluate(() => {
    window.headings = new Set();
    window.ghostlight.app.client.on('snapshot', () => {
      const { pacman, ghosts } = window.ghostlight.state();
      for (const { name = 'pacman', dir } of [pacman, ...ghosts]) window.headings.add(`${name} ${dir}`);
    });
  });

export const headed = (page, ...headings) =>
  page.waitForFunction((wanted) => wanted.every((each) => window.headings.has(each)), headings);

export async function paste(page, text) {
  await page.waitForFunction('window.ghostlight');
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

export const drop = (page, name, text) =>
  page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    { name, text },
  );

export async function pick(button, name, text) {
  const [picker] = await Promise.all([button.page().waitForEvent('filechooser'), button.click()]);
  await picker.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

/** Starts Power-ups in one row without ghosts, which Pac-Man walks leftwards by himself. */
export async function playCorridor(page, row = '..P', name = 'Corridor') {
  const wall = '#'.repeat(row.length + 2);
  await paste(page, `format: ghostlight 1\nname: ${name}\nghosts: 0\n\n${wall}\n#${row}#\n${wall}\n`);
  await buttonOf(page, 'Power-ups').click();
  await buttonOf(page, 'Start Power-ups').click();
}
