/** Whether a key press is meant for the browser. AltGr, and Option on a Mac, only type letters. */
export function isShortcut(event: KeyboardEvent) {
  const { key, ctrlKey, altKey, metaKey } = event;
  if (metaKey) return true;
  if (event.getModifierState('AltGraph') || !(ctrlKey || altKey)) return false;
  if (!altKey || !/^(?![a-z])\p{L}$/iu.test(key)) return true;
  // Windows reports AltGr as Ctrl and Alt. Elsewhere than on a Mac, Alt with Ф opens a menu.
  return !(ctrlKey || /\p{sc=Latin}/u.test(key) || navigator.userAgent.includes('Mac'));
}

/** What the same key gives on a Latin keyboard, if it typed another script's letter or digit. */
export const latinKeyOf = ({ key, code }: KeyboardEvent) =>
  (/^[^\p{ASCII}\p{sc=Latin}]/u.test(key) && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || '';
