import { expect, test } from 'vitest';
import { grid } from '../maze/samples.ts';
import { click, downloaded, enterEditor, expectStatus, fragmentOf, nameField, startFrom } from './editing.ts';
import { paste } from './hands.ts';
import { newProfile, openGame, SITE } from './harness.ts';

const SMALL = { viewport: { width: 640, height: 400 } };

const hall = (name, dots) =>
  grid(`name: ${name}`, '#########', `#P${'.'.repeat(dots).padEnd(6)}#`, '#########');

test("two tabs keep each other's mazes and drawings", async () => {
  const profile = await newProfile(SMALL);
  const [first, second] = [await profile.newPage(), await profile.newPage()];
  for (const page of [first, second]) await enterEditor(page);
  async function save(page, name, dots) {
    await paste(page, hall(name, dots));
    await expectStatus(page, `${dots} dots`);
    await click(page, 'Save');
  }
  await save(first, 'One', 2);
  await save(second, 'Two', 3);
  await save(first, 'Two', 4);
  await click(first, 'Keep both');

  await enterEditor(second);
  await expectStatus(second, '3 dots');
  await first.close();
  for (const [name, dots] of Object.entries({ One: 2, Two: 3, 'Two 2': 4 })) {
    await startFrom(second, name);
    await expectStatus(second, `${dots} dots`);
  }
});

test("a maze's name stays text wherever it is shown", async () => {
  const name = '<img src=x onerror=alert(1)> & "<b>';
  const page = await openGame(`?quality=light${fragmentOf(hall(name, 3))}`, SMALL);
  const expectText = async () => {
    await expect.poll(() => page.locator('body').textContent()).toContain(name);
    expect(await page.locator('img[src=x]').count()).toBe(0);
  };
  await expectText();
  await click(page, 'Edit');
  await click(page, 'Save');
  await expectText();
  expect(await nameField(page).inputValue()).toBe(name);
  expect((await downloaded(page)).name).toBe('img-src-x-onerror-alert-1-b.txt');

  await enterEditor(page);
  await click(page, 'New/Open');
  await click(page, `Delete ${name}`);
  await expectText();
  await page.goto(SITE);
  await click(page, 'New Game');
  await expectText();
});
