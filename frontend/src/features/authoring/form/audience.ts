/** For whom a challenge is set, and until when: what a new one and a copy both ask. */
import type { Schemas } from '$lib/api/client';
import { listGroups, type Group } from '$lib/api/groups';
import { t } from '$lib/i18n';
import { current } from '$lib/identity/current.svelte';
import { deadlineFrom } from '$lib/ui/deadlines';
import { sendNames } from '$features/groups/names';
import type { List } from '$features/lists/list.svelte';

export interface Audience {
  who: 'anybody' | 'roster' | 'group';
  group: string;
  deadline: string;
  /** Left out until the author says. */
  private?: boolean;
}

export const emptyAudience = (): Audience => ({ who: 'anybody', group: '', deadline: '' });

/** Those that last come first. */
export const listOwnGroups = async () =>
  (await listGroups())
    .filter(({ mine }) => mine)
    .sort((one, other) => +one.one_off - +other.one_off);

export const groupOf = ({ who, group }: Audience, groups: Group[]) =>
  who === 'group' ? groups.find(({ id }) => id === group) : undefined;

export const hasAccount = () => current.user?.guest === false;

/** Homework is private unless its author says otherwise. */
export const isPrivate = (audience: Audience, group: Group | undefined, otherwise: boolean) =>
  audience.private ?? (group ? group.kind === 'class' : audience.who === 'roster' || otherwise);

export async function sendAudience<Result>(
  audience: Audience,
  names: List,
  send: (options: Schemas['ChallengeOptions']) => Promise<Result>,
) {
  const ends_at = deadlineFrom(audience.deadline);
  if (audience.who === 'anybody') return send({ ends_at });
  if (audience.who === 'group') return send({ ends_at, group: audience.group });
  if (!hasAccount()) throw t('A class list needs an account. Sign up or log in first.');
  return sendNames(names, (roster) => send({ ends_at, roster }));
}
