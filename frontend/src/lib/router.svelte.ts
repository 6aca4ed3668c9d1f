import { SvelteURL } from 'svelte/reactivity';
import { isOurs, withoutRoot, withQuery } from './links';

/** The address being shown. Change it with `navigate`, or with an ordinary link. */
export const address = new SvelteURL(location.href);

let moved = false;

/** Attach to a page's heading, so that a screen reader starts there after a link is followed. */
export function focusOnArrival(heading: HTMLElement) {
  if (moved) heading.focus({ preventScroll: true });
}

export function navigate(to: string, { replace = false } = {}) {
  history[replace ? 'replaceState' : 'pushState'](null, '', to);
  if (location.pathname !== address.pathname) scrollTo(0, 0);
  followHistory();
}

/** Changes one part of the address's query, so that Back and a shared link return to it. */
export function setQuery(name: string, value: string) {
  const query = { ...Object.fromEntries(address.searchParams), [name]: value };
  navigate(withQuery(address.pathname, query), { replace: true });
}

export function followHistory() {
  moved = true;
  address.href = location.href;
}

/** This page, for a link to the login or signup page that leads back to it. */
export const here = () => address.pathname + address.search;

/** The page that `?next=` names, if it is one of ours. */
export function nextPage() {
  const next = address.searchParams.get('next') ?? '';
  return isOurs(next) ? next : undefined;
}

/** Follows a link without loading the app again, unless it is the browser's to follow. */
export function followLink(event: MouseEvent) {
  const link = (event.target as Element).closest('a');
  if (!(link instanceof HTMLAnchorElement) || link.origin !== location.origin) return;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  const servedElsewhere = /^\/(api\/|docs$|openapi\.json$)/.test(withoutRoot(link.pathname));
  const withinPage = link.hash && link.pathname === location.pathname;
  const special = link.target || link.hasAttribute('download');
  if (event.defaultPrevented || modified || servedElsewhere || withinPage || special) return;
  event.preventDefault();
  navigate(link.href, { replace: link.href === location.href });
}
