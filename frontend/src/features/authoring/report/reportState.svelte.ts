import { untrack } from 'svelte';
import { MAX_PLAYERS, type ChallengeFeed } from '$features/challenges/feed.svelte';
import { allOf, api } from '$lib/api/client';
import type { Game, Player } from './marks';

export const ROUNDS_A_PAGE = 20;
const PAUSE_MS = 2000;
/** A large report is dearer to fetch, and so is fetched less often. */
const PAUSE_MS_A_GAME = 5;

/** The players of a feed, with their games in a page of rounds. Make it as a component starts. */
export class ReportState {
  players = $state.raw<Player[]>();
  /** There may be more players than the feed carries, so the report shows no games. */
  crowded = $state(false);
  rounds = $state.raw<number[]>([]);
  games = $state.raw<Game[]>([]);
  error = $state.raw<unknown>();
  /** Keep fetching the games: a guess that costs no try changes nothing in the standings. */
  followGuesses = $state(false);

  #firstRound = 1;
  #requests = 0;
  #paused = $state(false);

  constructor(readonly feed: ChallengeFeed) {
    $effect(() => {
      const behind = feed.players !== this.players || this.followGuesses || this.error;
      if (behind && !this.#paused) untrack(() => this.#load());
    });
  }

  /** Has the server show its author every secret, at the cost of a place. */
  async reveal() {
    const path = { id: this.feed.challenge.id };
    await api.post('/challenges/{id}/reveal', { path, retry: true });
    await this.reload();
  }

  turnTo(round: number) {
    this.#firstRound = round - ((round - 1) % ROUNDS_A_PAGE);
    this.#load();
  }

  async reload() {
    await this.feed.refresh();
    await this.#load();
  }

  async #load() {
    const request = ++this.#requests;
    this.#paused = true;
    const news = await this.#fetch().catch((error: unknown) => ({ error }));
    if (request !== this.#requests) return;
    Object.assign(this, news);
    const pause = PAUSE_MS + PAUSE_MS_A_GAME * this.games.length;
    setTimeout(() => (this.#paused &&= request !== this.#requests), pause);
  }

  async #fetch() {
    const { challenge, players } = this.feed;
    const crowded =
      players?.length === MAX_PLAYERS && !challenge.group && challenge.pace !== 'live';
    const first_round = this.#firstRound;
    const last_round = Math.min(first_round + ROUNDS_A_PAGE - 1, challenge.rounds);
    const length = crowded ? 0 : last_round - first_round + 1;
    const rounds = Array.from({ length }, (_, index) => first_round + index);
    const query = { first_round, last_round, keep_place: true };
    const path = { id: challenge.id };
    const games = crowded
      ? []
      : await allOf((page) =>
          api.get('/challenges/{id}/report', { path, query: { ...query, ...page } }),
        );
    return { players, crowded, rounds, games, error: undefined };
  }
}
