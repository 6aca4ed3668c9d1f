import '@fontsource-variable/figtree';
import '@fontsource/fraunces/400-italic.css';
import '@fontsource/fraunces/600.css';
import '$lib/styles/tokens.css';
import '$lib/styles/base.css';
import '$lib/styles/controls.css';
import '$lib/styles/utilities.css';
import { mount } from 'svelte';
import { language, t } from '$lib/i18n';
import { links, withQuery } from '$lib/links';
import { reloadIfUpgraded } from '$lib/upgrade.svelte';
import App from './app/App.svelte';

/** The worker stores nothing, so its address carries the words of its page. */
const worker = withQuery(links.serviceWorker(), {
  lang: language,
  dir: document.dir,
  title: t('No connection'),
  heading: t('The line is down'),
  says: t(
    'There is no connection to the parlour just now. Your games are safe, and I shall let you in as soon as it is back.',
  ),
  again: t('Try again'),
});

// base.css shows this note to a browser that is too old.
const note = document.getElementById('too-old')!;
if (!note.offsetHeight) {
  note.remove();
  addEventListener('vite:preloadError', reloadIfUpgraded);
  mount(App, { target: document.body });
  // Plain HTTP has no workers and a private window may refuse one. Only the offline page needs it.
  if (import.meta.env.PROD) navigator.serviceWorker?.register(worker).catch(() => {});
}
