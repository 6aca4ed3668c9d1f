/** For whom a challenge is set, and until when: what a new one and a copy both ask. */
import type { Schemas } from '$lib/api/client';
import { current } from '$lib/identity/current.svelte';
import type { List } from '$features/lists/list.svelte';
import { deadlineFrom } from './deadline';
import { sendNames } from './names';

export interface Audience {
  who: 'anybody' | 'roster';
  deadline: string;
  /** Left out until the author says. */
  private?: boolean;
}

export const emptyAudience = (): Audience => ({ who: 'anybody', deadline: '' });

export const hasAccount = () => current.user?.guest === false;

/** Homework is private unless its author says otherwise. */
export const isPrivate = (audience: Audience, otherwise: boolean) =>
  audience.private ?? (audience.who === 'roster' || otherwise);

export async function sendAudience<Result>(
  audience: Audience,
  names: List,
  send: (options: Schemas['ChallengeOptions']) => Promise<Result>,
) {
  const ends_at = deadlineFrom(audience.deadline);
  if (audience.who === 'anybody') return send({ ends_at });
  if (!hasAccount()) throw 'A class list needs an account. Sign up or log in first.';
  return sendNames(names, (roster) => send({ ends_at, roster }));
}
