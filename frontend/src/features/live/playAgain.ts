/** Following a room from one game to the next. */
import { chooseName, fetchChallenge, fetchEntry, type Challenge } from '$lib/api/challenges';
import { links } from '$lib/links';
import { address, navigate } from '$lib/router.svelte';

/** The last of the games that follow this one, if any does. */
export async function latestAfter({ next }: Challenge): Promise<Challenge | undefined> {
  const following = next ? await fetchChallenge(next) : undefined;
  return following && ((await latestAfter(following)) ?? following);
}

/** Goes on with the room. The server brings those who played, so `name` is for one who only waited. */
export async function followRoom(challenge: Challenge, name?: string) {
  const from = address.pathname;
  const latest = await latestAfter(challenge);
  if (!latest) return;
  if (name && latest.status === 'open') {
    const entry = await fetchEntry(latest.id);
    // If that is refused, the next page says why, or asks for a name.
    if (!entry?.standing && !entry?.barred) await chooseName(latest.id, name).catch(() => {});
  }
  if (address.pathname === from)
    navigate(links.live(latest.id) + address.search, { replace: true });
}
