/** An upgrade removes the scripts that an open tab has yet to load, so the tab loads afresh. */
import { requestTimeout } from './api/client';
import { isSending } from './api/retry.svelte';
import { links } from './links';

const ASK_AGAIN_MS = 3000;
const WAIT_MS = 100;

/** Its name has a hash of the whole app. */
const release = document.querySelector('script[type=module][src]')!.getAttribute('src')!;

/** While this is set, a script's failure to arrive is not yet worth reporting. */
export const upgrade = $state({ likely: false });

export function reloadIfUpgraded() {
  // The entry in the history outlasts a reload, so a reload that did not help is not repeated.
  if (upgrade.likely || history.state === release) return;
  upgrade.likely = true;
  check();
}

async function check() {
  const page = await fetch(links.home(), { cache: 'no-store', signal: requestTimeout() })
    .then((answer) => (answer.ok ? answer.text() : ''))
    .catch(() => '');
  upgrade.likely = !!page && !page.includes(release);
  if (upgrade.likely) reloadWhenIdle();
  // The upgrade may be under way.
  else if (!page) setTimeout(check, ASK_AGAIN_MS);
}

function reloadWhenIdle() {
  const fields = document.querySelectorAll<HTMLInputElement>(
    ':is(input, textarea):read-write, [type=file]',
  );
  if (isSending() || [...fields].some(({ value }) => value)) {
    setTimeout(reloadWhenIdle, WAIT_MS);
  } else {
    history.replaceState(release, '');
    location.reload();
  }
}
