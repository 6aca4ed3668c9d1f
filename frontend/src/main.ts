import '@fontsource-variable/figtree';
import '@fontsource/fraunces/400-italic.css';
import '@fontsource/fraunces/600.css';
import '$lib/styles/tokens.css';
import '$lib/styles/base.css';
import '$lib/styles/controls.css';
import '$lib/styles/utilities.css';
import { mount } from 'svelte';
import { links } from '$lib/links';
import { reloadIfUpgraded } from '$lib/upgrade.svelte';
import App from './app/App.svelte';

// base.css shows this note to a browser that is too old.
const note = document.getElementById('too-old')!;
if (!note.offsetHeight) {
  note.remove();
  addEventListener('vite:preloadError', reloadIfUpgraded);
  mount(App, { target: document.body });
  // Plain HTTP has no workers and a private window may refuse one. Only the offline page needs it.
  if (import.meta.env.PROD)
    navigator.serviceWorker?.register(links.serviceWorker()).catch(() => {});
}
