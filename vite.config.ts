import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  build: { outDir: 'dist/web', target: 'es2023', chunkSizeWarningLimit: 1000 },
});
