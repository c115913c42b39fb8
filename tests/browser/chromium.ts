import { chromium } from 'playwright-core';
import { chromiumPath } from './install-chromium.ts';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
const WEBGL = ['--enable-unsafe-swiftshader', '--use-angle=swiftshader'];
// Without the two Vulkan flags, WebGPU reports success and draws nothing.
const WEBGPU = [
  '--enable-unsafe-webgpu',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-webgpu-adapter=swiftshader',
];

export const BACKENDS = ['webgl', 'webgpu'] as const;

/** A Chromium that draws in software. With `webgl` it has no WebGPU, and with `none` it has neither. */
export function launch(backend: 'webgl' | 'webgpu' | 'none' = 'webgl') {
  const flags = { webgl: WEBGL, webgpu: [...WEBGL, ...WEBGPU], none: ['--disable-3d-apis'] }[backend];
  return chromium.launch({ executablePath: chromiumPath(), args: [...QUIET, ...flags] });
}

/** Waits until the game's state passes `check`, which runs in the page and sees only its arguments. */
export async function until(page, check, value = undefined) {
  const passing = `{ const state = window.ghostlight?.state(); state && (${check})(state, ${JSON.stringify(value)}) && state }`;
  return (await page.waitForFunction(passing, null, { polling: 10 })).jsonValue();
}

export const stateOf = (page) => page.evaluate(() => window.ghostlight.state());
