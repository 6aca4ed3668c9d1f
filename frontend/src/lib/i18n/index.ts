/** The app's words in the player's language. docs/languages.md says how to write a message. */
import { ROOT } from '../links';
import { directionOf, language } from './language';
import { translator, type Catalogue } from './translator';

export { language, locale } from './language';
export type { Part } from './translator';

/** `start` has what the first page needs. A catalogue that cannot be had leaves the English. */
export const fetchCatalogue = async (tag: string, part: 'start' | 'rest'): Promise<Catalogue> =>
  tag === 'en'
    ? {}
    : fetch(`${ROOT}/assets/${tag}-${part}-${CATALOGUES.hash}.json`)
        .then((answer) => (answer.ok ? answer.json() : {}))
        .catch(() => ({}));

if (globalThis.document)
  Object.assign(document.documentElement, { lang: language, dir: directionOf(language) });
if (language !== 'en') import('../styles/scripts.css').catch(() => {});

// Every module that uses a message waits for this, so nothing is ever drawn in English first.
const catalogue = await fetchCatalogue(language, 'start');
let rest: Promise<unknown> | undefined;

/** Wrap each `import()` in this, so that the module's messages are there before it runs. */
export const withMessages = <Module>(load: () => Promise<Module> | Module) =>
  (rest ??= fetchCatalogue(language, 'rest').then((more) => Object.assign(catalogue, more))).then(
    load,
  );

export const { t, tc, plural, rich, richPlural, list, number } = translator(language, catalogue);

/** Whole sentences, one after another. */
export const sentences = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(' ');
