const LATIN = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const TYPEWRITERS: Record<string, string[]> = {
  en: ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'],
  de: ['QWERTZUIOP', 'ASDFGHJKL', 'YXCVBNM'],
  fr: ['AZERTYUIOP', 'QSDFGHJKLM', 'WXCVBN'],
};
/** Each begins a line: another script, the vowels of Korean and Thai, Hindi's consonants, and ら. */
const STARTS_A_LINE = 'ΑАאاअกㄱあㅏะकら';

export const hasLatin = (keys: string[]) => keys.includes('A');

/** The order that a reader of that language has on their own keyboard. */
export const typewriterOf = (language: string) => TYPEWRITERS[language] ?? TYPEWRITERS.en!;

/** The keys in groups, each of which begins a line of the keyboard. */
export function linesOf(keys: string[], qwerty: boolean, order = typewriterOf('en')) {
  const typewriter = qwerty && hasLatin(keys);
  const lines: string[][] = [[]];
  for (const key of keys) {
    if (typewriter && LATIN.includes(key)) continue;
    if (STARTS_A_LINE.includes(key)) lines.push([]);
    lines.at(-1)!.push(key);
  }
  const first = typewriter
    ? order.map((line) => [...line].filter((key) => keys.includes(key)))
    : [];
  return [...first, ...lines].filter((line) => line.length > 0);
}

/** A sign cannot be drawn by itself, so it gets a circle to stand on. */
export const labelOf = (key: string) => key.replace(/^\p{M}$/u, '◌$&');
