import { keyOf } from './key';
import { directionOf, localeOf } from './language';

export type Values = Record<string, string | number | null | undefined>;
/** By `keyOf`: a translation, or one for each of the language's kinds of count. */
export type Catalogue = Record<string, string | Record<string, string>>;
/** A run of a sentence, and the tag that was around it. */
export type Part = { text: string; tag?: string };

const IN_WORDS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');
const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}]/u;

export function translator(language: string, catalogue: Catalogue) {
  const locale = localeOf(language);
  const number = new Intl.NumberFormat(locale).format;

  /** Set apart, a name that reads the other way cannot scramble the sentence around it. */
  const isolated = (text: string) =>
    RIGHT_TO_LEFT.test(text) === (directionOf(language) === 'rtl') ? text : `\u2068${text}\u2069`;

  const fill = (text: string, values: Values = {}, opens = true) =>
    text.replace(/{(\w+)}/g, (_, name: string, at: number) => {
      const value = values[name] ?? '';
      if (typeof value === 'string') return isolated(value);
      const word = language === 'en' && name === 'count' && IN_WORDS[value];
      if (!word) return number(value);
      return opens && /(^|[.!?] )$/.test(text.slice(0, at))
        ? word[0]!.toUpperCase() + word.slice(1)
        : word;
    });

  const find = (text: string, key = text) => (catalogue[keyOf(key)] as string) ?? text;

  function findForm(one: string, many: string, count: number) {
    const forms = catalogue[keyOf(one)] as Record<string, string> | undefined;
    if (!forms) return count === 1 ? one : many;
    return forms[new Intl.PluralRules(locale).select(count)] ?? forms.other!;
  }

  /** Tags are found before the values go in, so a name can never become one. */
  const partsOf = (text: string, values?: Values): Part[] =>
    [...text.matchAll(/<(\w+)>(.*?)<\/\1>|[^<]+/g)].map(({ 0: all, 1: tag, 2: inner, index }) => ({
      tag,
      text: fill(inner ?? all, values, !index),
    }));

  return {
    number,
    t: (text: string, values?: Values) => fill(find(text), values),
    /** For a text that means different things in different places. */
    tc: (context: string, text: string, values?: Values) =>
      fill(find(text, `${context}\u0004${text}`), values),
    /** The count is `{n}`, or `{count}`, which English writes in words up to twelve. */
    plural: (one: string, many: string, count: number, values?: Values) =>
      fill(findForm(one, many, count), { count, n: count, ...values }),
    /** For `Rich`. */
    rich: (text: string, values?: Values) => partsOf(find(text), values),
    richPlural: (one: string, many: string, count: number, values?: Values) =>
      partsOf(findForm(one, many, count), { count, n: count, ...values }),
    list: (items: string[]) => new Intl.ListFormat(locale).format(items.map(isolated)),
  };
}
