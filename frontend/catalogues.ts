/** Builds the gettext catalogues in `locales/` into the JSON that the app fetches. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { po, type GetTextTranslation } from 'gettext-parser';
import type { Plugin } from 'vite';
import { keyOf } from './src/lib/i18n/key.ts';

const FOLDER = join(import.meta.dirname, 'locales');
const TEMPLATE = join(FOLDER, 'app.pot');

function read(file: string) {
  const { headers, translations } = po.parse(readFileSync(file));
  const entries = Object.values(translations).flatMap((each) => Object.values(each));
  return { headers, entries: entries.filter(({ msgid }) => msgid) };
}

const keyFor = ({ msgctxt, msgid }: GetTextTranslation) =>
  keyOf(msgctxt ? `${msgctxt}\u0004${msgid}` : msgid);

/** gettext numbers a language's plural forms, and the browser names them. */
function formsByName(language: string, header: string) {
  const indexOf = new Function('n', `return +(${/plural=([^;]+)/.exec(header)![1]})`);
  const rules = new Intl.PluralRules(language);
  const counts = Array.from({ length: 200 }, (_, n) => 200 - 1 - n);
  return Object.fromEntries(counts.map((n) => [rules.select(n), indexOf(n) as number]));
}

function compile(language: string) {
  const { headers, entries } = read(join(FOLDER, `${language}.po`));
  const indices = formsByName(language, headers['Plural-Forms']!);
  return entries
    .filter(({ msgstr, comments }) => msgstr.every(Boolean) && !comments?.flag?.includes('fuzzy'))
    .map((entry) => {
      const named = Object.entries(indices).map(([name, index]) => [name, entry.msgstr[index]]);
      const forms = { other: entry.msgstr.at(-1), ...Object.fromEntries(named) };
      return [keyFor(entry), entry.msgid_plural ? forms : entry.msgstr[0]] as const;
    });
}

export function catalogues(): Plugin {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.po'));
  const languages = files.map((name) => name.slice(0, -3));
  const template = existsSync(TEMPLATE) ? read(TEMPLATE).entries : [];
  if (new Set(template.map(keyFor)).size < template.length)
    throw new Error('Two messages have the same key. Reword the newer one.');

  // The name must change whenever a message does, or moves from one part to the other.
  const hash = createHash('sha256');
  const sources = readdirSync(join(import.meta.dirname, 'src'), {
    recursive: true,
    withFileTypes: true,
  });
  for (const name of files) hash.update(readFileSync(join(FOLDER, name)));
  for (const each of sources)
    if (each.isFile()) hash.update(readFileSync(join(each.parentPath, each.name)));
  const version = hash.digest('hex').slice(0, 8);

  return {
    name: 'catalogues',
    config: () => ({ define: { CATALOGUES: { languages: ['en', ...languages], hash: version } } }),

    configureServer({ middlewares }) {
      middlewares.use('/assets', ({ url = '' }, response, next) => {
        const language = languages.find((tag) => url.startsWith(`/${tag}-`));
        if (language) response.end(JSON.stringify(Object.fromEntries(compile(language))));
        else next();
      });
    },

    generateBundle() {
      if (this.environment.config.mode === 'docs') return;
      const first = new Set([join(import.meta.dirname, 'src/main.ts')]);
      for (const id of first)
        this.getModuleInfo(id)?.importedIds.forEach((each) => first.add(each));
      const paths = new Set(
        [...first].map((id) => relative(import.meta.dirname, id).replaceAll('\\', '/')),
      );
      const atStart = new Set(
        template
          .filter(({ comments }) =>
            comments?.reference?.split(/\s+/).some((path) => paths.has(path)),
          )
          .map(keyFor),
      );
      for (const language of languages) {
        const messages = compile(language);
        for (const part of ['start', 'rest']) {
          const own = messages.filter(([key]) => atStart.has(key) === (part === 'start'));
          const fileName = `assets/${language}-${part}-${version}.json`;
          this.emitFile({
            type: 'asset',
            fileName,
            source: JSON.stringify(Object.fromEntries(own)),
          });
        }
      }
    },
  };
}
