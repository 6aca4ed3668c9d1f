/** A show as it stands, and what its pages ask of the server. */
import { api, type Schemas } from '$lib/api/client';
import { hasCode } from '$lib/api/errors';
import { Feed } from '$lib/api/feed.svelte';
import { asUser } from '$lib/identity/user';
import { links } from '$lib/links';

export type Show = Schemas['Show'];
export type Seat = Schemas['ShowSeat'];
export type Skill = NonNullable<Seat['computer']>;
export type MoveName = Show['moves'][number];

export const fetchShow = (id: string, retry = true) =>
  api.get('/shows/{id}', { path: { id }, retry });

export const createShow = (body: Schemas['NewShow']) =>
  asUser(() => api.post('/shows', { body, form: 'show' }));

export const startShow = (id: string) =>
  api.post('/shows/{id}/start', { path: { id }, retry: true });

export class ShowFeed extends Feed<Show> {
  show: Show;

  constructor(show: Show) {
    super(links.showEvents(show.id), 'show');
    this.show = $state.raw(show);
  }

  accept(show: Show) {
    if (show.version >= this.show.version) this.show = show;
  }

  protected fetch() {
    return fetchShow(this.show.id, false);
  }

  protected isNews({ version }: Show) {
    return version > this.show.version;
  }

  get #own() {
    return { path: { id: this.show.id }, retry: true };
  }

  /** If a team-mate or the clock was quicker, the stage says what happened instead. */
  async move(move: MoveName, guess?: string) {
    const body = { version: this.show.version, move, guess };
    await api.post('/shows/{id}/moves', { ...this.#own, body }).then(
      (show) => this.accept(show),
      (error) => (hasCode(error, 'stale_move') ? this.refresh() : Promise.reject(error)),
    );
  }

  /** The stream is opened again, since a visitor has only now become a guest. */
  async takeSeat(body: Schemas['NewSeat']) {
    this.accept(await asUser(() => api.post('/shows/{id}/seats', { ...this.#own, body })));
    if (!this.show.hosting) await this.refresh();
  }

  async changeSeat(seat: string, body: Schemas['SeatChange']) {
    const path = { id: this.show.id, seat };
    this.accept(await api.patch('/shows/{id}/seats/{seat}', { path, body, retry: true }));
  }

  async removeSeat(seat: string) {
    const path = { id: this.show.id, seat };
    this.accept(await api.delete('/shows/{id}/seats/{seat}', { path, retry: true }));
  }

  async drawTeams(names: string[]) {
    this.accept(await api.post('/shows/{id}/teams', { ...this.#own, body: { names } }));
  }

  async start() {
    this.accept(await startShow(this.show.id));
  }

  async hurry(hurry: boolean) {
    this.accept(await api.patch('/shows/{id}', { ...this.#own, body: { hurry } }));
  }

  async close() {
    this.accept(await api.post('/shows/{id}/close', this.#own));
  }

  /** Another of the host's pages may have got there first. One who plays alone needs no lobby. */
  async playAgain() {
    const { id, seats } = this.show;
    const next = await createShow({ follows: id }).then(
      (show) => show.id,
      async (error) => (await fetchShow(id)).next ?? Promise.reject(error),
    );
    if (isAlone(seats) && seats.length > 1) await startShow(next);
    this.show = { ...this.show, next };
  }
}

export const isAlone = (seats: Seat[]) =>
  seats.filter(({ computer }) => !computer).length === 1 && !seats.some(({ players }) => players);
