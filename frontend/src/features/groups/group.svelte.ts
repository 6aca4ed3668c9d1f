import type { Challenge } from '$lib/api/challenges';
import { allOf, api, type Schemas } from '$lib/api/client';
import type { Group } from '$lib/api/groups';

export type Member = Schemas['Member'];
export type Row = Schemas['MemberMarks'];

const POLL_MS = 5000;

export const listMembers = (id: string) =>
  allOf((query) => api.get('/groups/{id}/members', { path: { id }, query, retry: true }));

export const listChallenges = (id: string) =>
  allOf((query) => api.get('/groups/{id}/challenges', { path: { id }, query, retry: true }));

export const changeMember = (id: string, member: string, body: Schemas['MemberChange']) =>
  api.patch('/groups/{id}/members/{member}', { path: { id, member }, body });

const summaryOf = (challenges: Challenge[]) =>
  challenges
    .map(({ id, status, ends_at, corrections }) => id + status + ends_at + corrections)
    .join();

/** A group with all that its page shows. */
export class GroupState {
  group: Group;
  members = $state.raw<Member[]>([]);
  /** Newest first. */
  challenges = $state.raw<Challenge[]>([]);
  marks = $state.raw<Row[]>([]);

  readonly live = $derived(
    this.challenges.find(({ pace, status }) => pace === 'live' && status === 'open'),
  );

  constructor(group: Group) {
    this.group = $state.raw(group);
  }

  replace(group: Group) {
    this.group = group;
  }

  async reload() {
    const { id } = this.group;
    [this.members, this.challenges, this.marks] = await Promise.all([
      listMembers(id),
      listChallenges(id),
      allOf((query) => api.get('/groups/{id}/marks', { path: { id }, query, retry: true })),
    ]);
    return this;
  }

  /** Looks out for a lesson that begins, or new homework, until the result is called. */
  watch() {
    const options = { path: { id: this.group.id }, query: { limit: 5 } };
    const look = async () => {
      if (document.hidden) return;
      const { items } = await api.get('/groups/{id}/challenges', options);
      if (summaryOf(items) !== summaryOf(this.challenges.slice(0, 5))) await this.reload();
    };
    const timer = setInterval(() => look().catch(() => {}), POLL_MS);
    return () => clearInterval(timer);
  }
}
