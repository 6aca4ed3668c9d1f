import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

export default defineConfig(
  { ignores: ['src/api/schema.d.ts'] },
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
  // The server may have games that this app has not, so shared code must not list their sessions.
  {
    files: ['src/api/**', 'src/pages/**', 'src/games/*.*'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'TSIndexedAccessType[objectType.typeName.name="Schemas"] Literal[value=/.Session$/]',
          message: 'Use `Session` from api/games.ts.',
        },
      ],
    },
  },
  // oxlint finds import cycles, but does not follow the `import()` by which the registry loads games.
  {
    files: ['src/games/*/**'],
    ignores: ['src/games/*.*'],
    rules: { 'no-restricted-imports': ['error', '../registry', '../all'] },
  },
);
