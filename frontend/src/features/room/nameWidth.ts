/** About how many ordinary letters' room a name takes, to tell whether it needs smaller type. */
export const widthOf = (name: string) => name.length + (name.match(/[mw]/gi)?.length ?? 0) * 0.6;
