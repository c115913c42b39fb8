import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function find() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return [
    process.env.CHROMIUM ?? '',
    ...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

const isRootOnDebian = () =>
  process.getuid?.() === 0 && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

/** The path of an installed Chrome or Chromium, which it gets first if there is none. */
export function chromiumPath() {
  if (!find()) {
    const install = isRootOnDebian()
      ? 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium fonts-dejavu-core'
      : 'npx playwright-core install chromium';
    execSync(install, { stdio: 'inherit' });
  }
  return find();
}

export const setup = () => void chromiumPath();
