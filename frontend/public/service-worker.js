// Its one job is to answer for a page that cannot be reached. It stores nothing, so it can never
// serve an old release or an old answer, and the page has to be whole in itself.

const HOME = self.registration.scope;

// main.ts gives the page's words in the query. An older release's registration has none.
const query = new URLSearchParams(location.search);
const given = (name, otherwise) =>
  (query.get(name) ?? otherwise).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const OFFLINE_PAGE = `<!doctype html>
<html lang="${given('lang', 'en')}" dir="${given('dir', 'ltr')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#14503a">
<title>${given('title', 'No connection')} · Parlour</title>
<style>
  html { background: #14503a; color: #fbf4e2; font: 1.125rem/1.4 Georgia, serif; }
  body { display: grid; place-content: center; min-height: 90vh; margin: 0 1.5rem; }
  main { max-width: 22rem; text-align: center; }
  h1 { margin: 0.5rem 0; font-size: 1.75rem; line-height: 1.15; }
  p { margin-bottom: 1.5rem; font-style: italic; font-synthesis-style: none; }
  button { padding: 0.8rem 1.6rem; border: 0; border-radius: 0.6rem; background: #dcb45a;
    color: #1f261e; font: 600 1rem system-ui, sans-serif; }
</style>
<main>
  <svg width="96" height="96" viewBox="0 0 32 32" fill="#dcb45a" aria-hidden="true">
    <circle cx="16" cy="16" r="12" fill="none" stroke="#dcb45a" stroke-width="1.5"/>
    <path d="M16 8.5a4.2 4.2 0 0 0-2 7.9L12.5 23h7L18 16.4a4.2 4.2 0 0 0-2-7.9z"/>
  </svg>
  <h1>${given('heading', 'The line is down')}</h1>
  <p>${given('says', 'There is no connection to the parlour just now.')}</p>
  <button onclick="location.reload()">${given('again', 'Try again')}</button>
</main>
<script>
  const check = () =>
    fetch('${HOME}', { method: 'HEAD' }).then(({ ok }) => ok && location.reload(), () => {});
  addEventListener('online', check);
  setInterval(check, 5000);
</script>`;

const NOT_THE_APP = /^(api\/|docs\b|openapi\.json)/;

const offline = () =>
  new Response(OFFLINE_PAGE, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });

addEventListener('install', () => self.skipWaiting());

addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.mode !== 'navigate' || NOT_THE_APP.test(request.url.slice(HOME.length))) return;
  event.respondWith(fetch(request).catch(offline));
});
