import { language, tc } from '../i18n';

const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' });

/** "1st", "12th", "23rd". In other languages the ending depends on the noun, so it is a label. */
export const ordinal = (n: number) =>
  language === 'en'
    ? `${n}${ORDINAL_ENDINGS[ordinalRules.select(n)] ?? 'th'}`
    : tc('a place in a ranking, as short as "2nd"', '#{n}', { n });

/** For a row of things, which has no "and" before the last. */
export const withCommas = (items: string[]) =>
  items.join(`${tc('the comma between the items of a list', ',')} `);
