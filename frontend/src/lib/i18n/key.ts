/** A short hash of a message's English, so that no catalogue has to repeat it. */
export const keyOf = (text: string) =>
  [...text].reduce((sum, c) => (Math.imul(sum, 31) + c.codePointAt(0)!) >>> 0, 7).toString(36);
