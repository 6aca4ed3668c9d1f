import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const features = readdirSync(new URL('src/features', import.meta.url));
/** A feature imports no other, but for these. */
const USES = {
  authoring: ['challenges', 'groups', 'lists'],
  groups: ['challenges', 'lists'],
  home: ['challenges'],
  live: ['challenges', 'room'],
  packs: ['lists'],
  room: ['challenges'],
  show: ['lists', 'room'],
};

// A link that is written out would leave the path that Parlour lives under.
const LINKS = [
  'SvelteAttribute[key.name=/^(href|src|to)$/] > SvelteLiteral:first-child[value=/^\\u002F/]',
  'CallExpression[callee.name="navigate"] > Literal:first-child',
].map((selector) => ({ selector, message: 'Use `links` from $lib/links.' }));

// The server may have games that this app has not, so shared code must not list their sessions.
const SESSIONS = {
  selector: 'TSIndexedAccessType[objectType.typeName.name="Schemas"] Literal[value=/.Session$/]',
  message: 'Use `Session` from $lib/api/games.',
};

/** What these files may not import. The layers are lib, games, features and app, in that order. */
function layer(files, ...forbidden) {
  const patterns = [
    { regex: '^\\.\\./\\.\\./', message: 'Import it by an alias.' },
    ...forbidden.map((regex) => ({ regex, message: 'See the layers in docs/architecture.md.' })),
  ];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['src/lib/api/schema.d.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  // TypeScript knows better which names exist.
  { languageOptions: { globals: globals.browser }, rules: { 'no-undef': 'off' } },
  // A variable of one of these names that has gone still compiles, as a property of the window.
  { rules: { 'no-restricted-globals': ['error', 'status', 'name', 'event', 'closed', 'length'] } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**'],
    ignores: ['src/games/*/**', 'src/lib/links.ts', 'src/app/routes.ts', '**/*.test.ts'],
    rules: { 'no-restricted-syntax': ['error', ...LINKS, SESSIONS] },
  },
  { files: ['src/games/*/*'], rules: { 'no-restricted-syntax': ['error', ...LINKS] } },
  layer('src/lib/**', '^\\$(games|features)/', '^\\.\\./(games|features|app)/'),
  layer('src/games/*', '^\\$features/', '^\\.\\./'),
  // oxlint finds import cycles, but does not follow the `import()` by which the registry loads games.
  layer('src/games/*/*', '^\\$features/', '/(registry|all)$'),
  ...features.map((name) =>
    layer(
      `src/features/${name}/**`,
      `^(\\$features|\\.\\.)/(${features.filter((other) => ![name, ...(USES[name] ?? [])].includes(other)).join('|')})/`,
    ),
  ),
);
