/**
 * Makes the site with no server from the built pages and the built engine, and gives the server's
 * pages the same engine. It reads the output of `python -m regalia.device` from its standard input.
 */

import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import process from 'node:process';
import { text } from 'node:stream/consumers';
import { build } from 'vite';

const PAGES = '../src/regalia/server/static';
const [ENGINE, SITE] = process.argv.slice(2);
const { games, policy } = JSON.parse(await text(process.stdin));

// A static host sends no policy of ours, so the page carries it. It allows no other site.
const DEVICE_HEAD = `<meta http-equiv="content-security-policy" content="${policy}" />
    <meta name="regalia-device" />
    <base href="./"`;

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => name.replaceAll(sep, '/'))
    .sort();

/** Writes the service worker that keeps this folder's files. */
async function addServiceWorker(folder, hasServer) {
  const manifest = JSON.parse(readFileSync(join(folder, 'engine/device.json'), 'utf8'));
  const engine = Object.values(manifest.parts).flat();
  // Every browser that we serve takes the smaller kind of font, and unpacks by itself.
  const isNeeded = (name) =>
    !/\.(br|gz|woff)$|^(sw\.js|notices\.js|pages\.json)$|^engine\/(?!(device|games)\.json)/.test(
      name,
    );
  const hashOf = (name) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  const pages = filesIn(folder)
    .filter(isNeeded)
    .map((url) => ({ url, revision: url.startsWith('assets/') ? null : hashOf(url).slice(0, 16) }));
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { BUILD: { pages, engine, hasServer }, 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: folder,
      emptyOutDir: false,
      lib: {
        entry: 'src/device/service-worker.ts',
        formats: ['iife'],
        name: 'worker',
        fileName: () => 'sw.js',
      },
    },
  });
}

rmSync(join(PAGES, 'engine'), { recursive: true, force: true });
cpSync(ENGINE, join(PAGES, 'engine'), { recursive: true });
writeFileSync(join(PAGES, 'engine/games.json'), JSON.stringify(games));
const page = readFileSync(join(PAGES, 'index.html'), 'utf8').replace('<base href="/"', DEVICE_HEAD);
writeFileSync(join(PAGES, 'device.html'), page);
await addServiceWorker(PAGES, true);

rmSync(SITE, { recursive: true, force: true });
const isOnlyForServer = (path) => /\.(br|gz)$|(device\.html|notices\.js|pages\.json)$/.test(path);
cpSync(PAGES, SITE, { recursive: true, filter: (path) => !isOnlyForServer(path) });
writeFileSync(join(SITE, 'index.html'), page);
await addServiceWorker(SITE, false);
