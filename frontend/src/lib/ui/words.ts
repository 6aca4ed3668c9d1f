const SMALL_NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
);

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "no hints", "one hint", "four misses", "1,296 codes". */
export function count(amount: number, one: string, many = `${one}s`) {
  return `${SMALL_NUMBERS[amount] ?? amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}

const ORDINAL_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' });

/** "1st", "12th", "23rd". */
export const ordinal = (number: number) =>
  `${number}${ORDINAL_ENDINGS[ordinalRules.select(number)] ?? 'th'}`;
