import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

const NIGHT = '#04040f';
const license = { fileName: 'licenses.md' };

const site: ViteUserConfig = {
  base: './',
  publicDir: 'assets/icons',
  // From its sources, three.js sheds what the game does not use. Its own bundles keep the whole of TSL.
  resolve: {
    alias: { 'three/webgpu': 'three/src/Three.WebGPU.js', 'three/tsl': 'three/src/nodes/TSL.js' },
  },
  worker: { format: 'es' },
  build: { outDir: 'dist/web', target: 'es2023', chunkSizeWarningLimit: 1000, license },
  plugins: [
    VitePWA({
      // An update downloads in the background and waits until every tab is closed, so it never interrupts a game.
      registerType: 'prompt',
      injectRegister: 'inline',
      workbox: { globPatterns: ['**/*.{html,js,css,svg}'], clientsClaim: true, inlineWorkboxRuntime: true },
      manifest: {
        name: 'Ghostlight',
        short_name: 'Ghostlight',
        display: 'standalone',
        theme_color: NIGHT,
        background_color: NIGHT,
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: 'image/png',
        })),
      },
    }),
  ],
};

/** Whatever runs in Node is bundled, so the installed command has no dependencies. */
const program: ViteUserConfig = {
  publicDir: false,
  ssr: { noExternal: true, external: ['playwright-core', 'pngjs'] },
  // V8 folds a top-level `const` into the code that reads it, and cannot do so for a `var`.
  build: { target: 'node20', license, rolldownOptions: { output: { topLevelVar: false } } },
};

const test: ViteUserConfig['test'] = {
  projects: [
    {
      test: {
        name: 'unit',
        include: ['tests/**/*.test.ts'],
        exclude: ['tests/browser', 'tests/install'],
        testTimeout: 60_000,
      },
    },
    {
      test: {
        name: 'browser',
        include: ['tests/browser/*.test.ts'],
        // Software rendering takes every core, so these run one at a time, after the rest.
        fileParallelism: false,
        sequence: { groupOrder: 1 },
        testTimeout: 240_000,
        hookTimeout: 240_000,
        globalSetup: 'tests/browser/install-chromium.ts',
        expect: { poll: { timeout: 60_000 } },
      },
    },
    { test: { name: 'install', include: ['tests/install/*.test.ts'], testTimeout: 900_000 } },
  ],
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? program : { ...site, test }));
