import { fetchCatalogue } from '.';
import { translator } from './translator';

/** For what is printed for somebody else, such as a class's cards. */
export async function loadTranslator(tag: string) {
  const parts = await Promise.all([fetchCatalogue(tag, 'start'), fetchCatalogue(tag, 'rest')]);
  return translator(tag, Object.assign({}, ...parts));
}
export type Translator = Awaited<ReturnType<typeof loadTranslator>>;
