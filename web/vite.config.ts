import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';

const outDir = '../src/regalia/server/static';

/** Browsers ask for Brotli only over HTTPS, so a home network needs gzip too. */
const precompress: Plugin = {
  name: 'precompress',
  apply: 'build',
  closeBundle() {
    for (const name of readdirSync(outDir, { recursive: true, encoding: 'utf8' })) {
      if (!/\.(js|css|html|svg)$/.test(name)) continue;
      const path = join(outDir, name);
      const content = readFileSync(path);
      writeFileSync(`${path}.br`, brotliCompressSync(content));
      writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
    }
  },
};

/** The server answers at the addresses that the router knows. */
const listPages: Plugin = {
  name: 'list-pages',
  generateBundle() {
    const source = readFileSync('src/lib/pages.json');
    this.emitFile({ type: 'asset', fileName: 'pages.json', source });
  },
};

/** The messages that every page loads come as one file for each language. */
function firstMessages(path: string): string | undefined {
  const language = /locales\/([\w-]+)\/(shell|rivals|home|.+-listing)\.ftl/.exec(path)?.[1];
  return language && `shell-${language}`;
}

export default defineConfig({
  // The server may stand under a path, which it gives in the page's <base>.
  base: './',
  plugins: [svelte(), listPages, precompress],
  // The content security policy allows no data: addresses.
  build: {
    target: ['chrome111', 'edge111', 'firefox115', 'safari16.4'],
    outDir,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: { output: { manualChunks: firstMessages } },
  },
  worker: { format: 'es' },
  test: { environment: 'happy-dom' },
  resolve: process.env.VITEST ? { conditions: ['browser'] } : undefined,
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8421', ws: true } } },
});
