import type { Challenge } from '$lib/api/challenges';
import { allOf, api, type Schemas } from '$lib/api/client';
import type { Group } from '$lib/api/groups';
import { isOn } from '$lib/api/shows';

export type Member = Schemas['Member'];
export type Row = Schemas['MemberMarks'];

const POLL_MS = 5000;

export const listMembers = (id: string) =>
  allOf((query) => api.get('/groups/{id}/members', { path: { id }, query, retry: true }));

export const listChallenges = (id: string) =>
  allOf((query) => api.get('/groups/{id}/challenges', { path: { id }, query, retry: true }));

export const changeMember = (id: string, member: string, body: Schemas['MemberChange']) =>
  api.patch('/groups/{id}/members/{member}', { path: { id, member }, body });

const listShows = async (group: string, limit: number) =>
  (await api.get('/shows', { query: { group, limit }, retry: limit > 1 })).items;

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

  /** The latest few, newest first. */
  shows = $state.raw<Schemas['Show'][]>([]);

  readonly show = $derived(this.shows.slice(0, 1).find(isOn));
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
    [this.members, this.challenges, this.marks, this.shows] = await Promise.all([
      listMembers(id),
      listChallenges(id),
      allOf((query) => api.get('/groups/{id}/marks', { path: { id }, query, retry: true })),
      listShows(id, 6),
    ]);
    return this;
  }

  /** Looks out for a lesson or a show that begins, or new homework, until the result is called. */
  watch() {
    const options = { path: { id: this.group.id }, query: { limit: 5 } };
    const look = async () => {
      if (document.hidden) return;
      const { items } = await api.get('/groups/{id}/challenges', options);
      const [[show], [known]] = [await listShows(this.group.id, 1), this.shows];
      const isSameShow = show?.id === known?.id && show?.status === known?.status;
      if (!isSameShow || summaryOf(items) !== summaryOf(this.challenges.slice(0, 5)))
        await this.reload();
    };
    const timer = setInterval(() => look().catch(() => {}), POLL_MS);
    return () => clearInterval(timer);
  }
}
