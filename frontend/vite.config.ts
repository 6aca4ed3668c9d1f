import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { catalogues } from './catalogues.ts';

const LAYERS = ['lib', 'games', 'features'];
// An object, since a plain address would have the proxy rewrite Host, which the origin check reads.
const BACKEND = { target: 'http://127.0.0.1:8000' };

// Left alone, every shared component is a file of its own, and a page asks for thirty.
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  { name: 'shared', test: /src\/(lib\/(?!styles)|games\/(board\/|daily\/|[^/]+$)|.*\/GamePage)/ },
  {
    debugName: 'features',
    name: (id) => /features\/(\w+)/.exec(id)?.[1],
    includeDependenciesRecursively: false,
  },
];

/** Writes a .gz beside each script, style and drawing, then clears out the last build: a server may be reading. */
function compressAndClean(): Plugin {
  return {
    name: 'compress-and-clean',
    writeBundle({ dir = '' }, bundle) {
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|json|css|svg)$/.test(name)) continue;
        const content = file.type === 'chunk' ? file.code : file.source;
        writeFileSync(join(dir, `${name}.gz`), gzipSync(content, { level: 9 }));
      }
      const { assetsDir } = this.environment.config.build;
      for (const entry of readdirSync(join(dir, assetsDir), { withFileTypes: true })) {
        const file = `${assetsDir}/${entry.name}`;
        if (entry.isFile() && !(file.replace(/\.gz$/, '') in bundle)) rmSync(join(dir, file));
      }
    },
  };
}

// The API's reference is built apart, with `--mode docs`, so that the app shares no file with it.
export default defineConfig(({ mode }) => ({
  // Relative links, so that one build serves under any path. The server completes the pages' own.
  base: './',
  resolve: { alias: Object.fromEntries(LAYERS.map((name) => [`$${name}`, `/src/${name}`])) },
  plugins: [svelte(), catalogues(), compressAndClean()],
  build: {
    outDir: '../backend/parlour/static',
    emptyOutDir: false,
    // For scripts and styles alike. index.html and base.css turn older browsers away.
    target: ['safari16', 'ios16', 'chrome110', 'firefox121'],
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    // Swagger UI is one large file, which only /docs loads.
    chunkSizeWarningLimit: 2000,
    assetsDir: mode === 'docs' ? 'assets/docs' : 'assets',
    rolldownOptions:
      mode === 'docs' ? { input: 'docs.html' } : { output: { codeSplitting: { groups } } },
  },
  server: { proxy: { '/api': BACKEND, '/openapi.json': BACKEND } },
}));
