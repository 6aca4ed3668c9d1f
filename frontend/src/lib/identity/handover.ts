/** Taking turns on one device. It has one login, so whoever had it gives way to the next. */
import { mount, unmount } from 'svelte';
import { chooseName, fetchStanding, isMarked, pageOf } from '../api/challenges';
import { api, type Schemas } from '../api/client';
import { withMessages } from '../i18n';
import { suggestLanguage } from '../i18n/language';
import { links } from '../links';
import { address, navigate } from '../router.svelte';
import { stored } from '../storage.svelte';
import { current } from './current.svelte';
import { followSwitch, loadUser } from './user';

export type KeptGuest = Schemas['KeptGuest'];

/** The guest who was picked last. Their name is offered for a challenge that is new to them. */
export let picked: KeptGuest | undefined;

/** Whether this device has ever changed hands. Its guest is then likely to be somebody else. */
export const wasShared = stored<true>('localStorage', 'shared');

/** The others who have played here, under their names in `challenge` if they have entered it. */
export async function fetchKeptGuests(challenge?: string) {
  await loadUser();
  return (await api.get('/auth/guests', { query: { challenge, limit: 200 }, retry: true })).items;
}

/** Anybody can pick a kept guest, and so read the answers and marks of what that guest has set. */
async function needsPassword() {
  const user = await loadUser();
  if (!user?.guest || user.seat) return false;
  const own = await api.get('/challenges', { query: { limit: 1 }, retry: true });
  return own.items.length > 0;
}

/** Resolves to whether to go on. The dialog stands outside the page, which a signup mounts again. */
async function askForPassword() {
  const { default: ChoosePassword } = await withMessages(() => import('./ChoosePassword.svelte'));
  return new Promise<boolean>((resolve) => {
    const onanswer = (goOn: boolean) => unmount(dialog).then(() => resolve(goOn));
    const dialog = mount(ChoosePassword, { target: document.body, props: { onanswer } });
  });
}

/** Gives the device to a kept guest, or to nobody, and then goes to `page`. */
export async function handOver({ guest, page }: { guest?: KeptGuest; page?: string } = {}) {
  if ((await needsPassword()) && !(await askForPassword())) return;
  const body = { guest: guest?.id };
  await api.post('/auth/switch', { body, retry: true });
  picked = guest;
  wasShared.set(true);
  const following = followSwitch(guest ? 'switched' : 'left');
  if (page) navigate(page, { replace: true });
  await following;
}

/** A group's page, unless its one challenge, or the one that they were about to play, is meant. */
function pageFor({ challenge, show, group, name }: Schemas['Invitation']) {
  // A card leads to a show only from the show's own page, since it may have been left unfinished.
  const isShowMeant =
    !group || (group.member && (!name || address.pathname.endsWith(`${show?.id}`)));
  if (show && isShowMeant) return links.show(show.id);
  if (!group) return challenge ? pageOf(challenge) : links.home();
  if (!group.member) return links.group(group.id, group.code);
  const isOn = !name && challenge?.pace === 'live' && challenge.status === 'open';
  const isMeant = challenge && (group.one_off || isOn || address.pathname === pageOf(challenge));
  return isMeant ? pageOf(challenge) : links.group(group.id);
}

/** Goes where a code of any kind leads, and as its member if the code is personal. */
export async function joinByCode(typed: string) {
  const from = address.pathname;
  const code = typed.replace(/^.*\/join\/|\?.*/g, '');
  const join = (cookie: boolean) => api.post('/join', { body: { code, cookie }, retry: true });
  // Only the server can tell whether a code is personal, and so takes the device.
  if ((await needsPassword()) && (await join(false)).name && !(await askForPassword())) return;
  const invitation = await join(true);
  const { challenge, name } = invitation;
  // An author has no need of their own code, so whoever typed it has been lent the device.
  if (
    !invitation.group &&
    challenge &&
    isMarked(challenge) &&
    challenge.author === current.user?.username
  )
    return handOver({ page: pageOf(challenge) });
  if (name && invitation.group) wasShared.set(true);
  const following = name && followSwitch('switched');
  if (address.pathname === from) navigate(pageFor(invitation), { replace: from !== links.home() });
  await following;
  if (name && invitation.group) suggestLanguage(invitation.group.language);
}

/**
 * Enters a challenge under a name, and says whether it did. Whoever has entered it on this device
 * under that name is taken back to their own place, and a player from another tab keeps theirs.
 */
export async function enterAs(challenge: string, name: string) {
  const [{ standing }, guests] = await Promise.all([
    fetchStanding(challenge),
    fetchKeptGuests(challenge),
  ]);
  if (standing) return false;
  const { compare } = new Intl.Collator(undefined, { sensitivity: 'accent' });
  const guest = guests.find((each) => each.entered && !compare(each.name ?? '', name));
  await (guest ? handOver({ guest }) : chooseName(challenge, name));
  return !guest;
}
