/** Which language the app is in. It is settled as the page loads, and a change loads it again. */
import { stored } from '../storage.svelte';

/** English, and one for each catalogue in `locales/`. */
export const LANGUAGES: string[] = CATALOGUES.languages;

const chosen = stored<string>('localStorage', 'language');
/** That of the player's group, which holds until they choose. */
const suggested = stored<string>('localStorage', 'group-language');

const wanted = () =>
  [chosen.get(), suggested.get(), ...(globalThis.window?.navigator.languages ?? [])]
    .map((tag) => tag?.split('-')[0])
    .find((tag) => LANGUAGES.includes(tag!)) ?? 'en';

/** Where storage is blocked, the address carries a choice over the reload. */
const inAddress = new URLSearchParams(globalThis.location?.search).get('lang');
export const language = LANGUAGES.includes(inAddress!) ? inAddress! : wanted();

export const directionOf = (tag: string) => (/^(ar|fa|he|ur)$/.test(tag) ? 'rtl' : 'ltr');

/** For `Intl`. Digits are the same everywhere, since players type them and the games draw them. */
export const localeOf = (tag: string) => (tag === 'en' ? 'en-GB' : `${tag}-u-nu-latn`);
export const locale = localeOf(language);

/** A language's name, in itself unless another is given. */
export function nameOf(tag: string, inLanguage = tag) {
  const name = new Intl.DisplayNames(inLanguage, { type: 'language' }).of(tag)!;
  return name[0]!.toLocaleUpperCase(inLanguage) + name.slice(1);
}

/** A second `stored` reads only what really reached the storage. */
const isKept = (name: string, tag: string) => stored('localStorage', name).get() === tag;

export function chooseLanguage(tag: string) {
  chosen.set(tag);
  const address = new URL(location.href);
  if (isKept('language', tag)) address.searchParams.delete('lang');
  else address.searchParams.set('lang', tag);
  history.replaceState(null, '', address);
  location.reload();
}

export function suggestLanguage(tag: string) {
  suggested.set(tag);
  if (isKept('group-language', tag) && !inAddress && wanted() !== language) location.reload();
}
