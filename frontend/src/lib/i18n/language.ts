/** Which language the app is in. It is settled as the page loads, and a change loads it again. */
import { stored } from '../storage.svelte';

/** English, and one for each catalogue in `locales/`. */
export const LANGUAGES: string[] = CATALOGUES.languages;

const chosen = stored<string>('localStorage', 'language');

/** A group's language, or a pupil's own choice. It holds only while that user has the device. */
type Own = { user?: string; tag: string; isChosen?: boolean };
const own = stored<Own>('localStorage', 'user-language');
const lastUser = stored<{ id: string; seat?: string | null }>('localStorage', 'user');
const ownNow = () => (own.get()?.user === lastUser.get()?.id ? own.get() : undefined);

/** Whoever came with a card may be on anybody's tablet, so their language comes before its own. */
const wanted = () =>
  [
    lastUser.get()?.seat ? ownNow()?.tag : undefined,
    chosen.get(),
    ownNow()?.tag,
    ...(globalThis.window?.navigator.languages ?? []),
  ]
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
const isKept = (name: string, value: unknown) =>
  JSON.stringify(stored('localStorage', name).get()) === JSON.stringify(value);

export function chooseLanguage(tag: string) {
  const user = lastUser.get();
  if (user?.seat) own.set({ user: user.id, tag, isChosen: true });
  else chosen.set(tag);
  const address = new URL(location.href);
  if (isKept('language', chosen.get()) && isKept('user-language', own.get()))
    address.searchParams.delete('lang');
  else address.searchParams.set('lang', tag);
  history.replaceState(null, '', address);
  location.reload();
}

/** Loads the page again if it is in the language of whoever had the device before. */
export function followLanguage() {
  if (isKept('user-language', own.get()) && !inAddress && wanted() !== language) location.reload();
}

export function suggestLanguage(tag: string) {
  if (!ownNow()?.isChosen) own.set({ user: lastUser.get()?.id, tag });
  followLanguage();
}
