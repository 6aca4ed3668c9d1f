import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function complaints(file: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `src/${file}` });
  return result!.messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['lib/ui/a.ts', '$games/registry'],
  ['games/a.ts', '$features/live/rounds'],
  ['features/live/screen/a.ts', '$features/authoring/wording'],
  ['features/live/a.ts', '../authoring/wording'],
  ['features/live/screen/a.ts', '../../../lib/links'],
])('%s may not import %s', { timeout: 60_000 }, async (file, name) => {
  expect(await complaints(file, `import '${name}';`)).toEqual(['no-restricted-imports']);
  expect(await complaints(file, `import '$lib/links';`)).toEqual([]);
});

test('a link may not be written out', { timeout: 60_000 }, async () => {
  const found = await complaints('features/home/A.svelte', '<a href="/rules">Rules</a>');
  expect(found).toEqual(['no-restricted-syntax']);
});
