import { on } from 'svelte/events';
import { api, call, hasCode, requestTimeout } from '../../../api/client';
import { withRetry } from '../../../api/retry.svelte';
import { allOf, pathOf, type Challenge } from '../challenge';
import type { Game, Player } from './marks';

export const ROUNDS_A_PAGE = 20;
/** A full roster. With more players than this, the report shows the best of them and no games. */
export const MAX_PLAYERS = 500;
const PAUSE_MS = 5000;
/** A large report is dearer to fetch, and so is fetched less often. */
const PAUSE_MS_A_GAME = 5;

/** A challenge, its players, and their games in a page of its rounds, kept up to date. */
export class LiveReport {
  challenge: Challenge;
  players = $state.raw<Player[]>();
  crowded = $state(false);
  rounds = $state.raw<number[]>([]);
  games = $state.raw<Game[]>([]);
  error = $state.raw<unknown>();
  /** Fetch the games every time: a guess that costs no try changes nothing in the standings. */
  followGuesses = false;

  #firstRound = 1;
  #shownStandings = '';
  #requests = 0;
  #watching = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(challenge: Challenge) {
    this.challenge = $state.raw(challenge);
  }

  /** Polls while the tab is in view, until the function that it returns is called. */
  watch() {
    this.#watching = true;
    this.reload();
    const stop = on(document, 'visibilitychange', () => document.hidden || this.reload());
    return () => {
      this.#watching = false;
      clearTimeout(this.#timer);
      stop();
    };
  }

  update(challenge: Challenge) {
    this.challenge = challenge;
    this.reload();
  }

  /** Has the server show its author every secret, at the cost of a place. */
  async reveal() {
    const path = pathOf(this.challenge);
    this.challenge = await withRetry((attempt) =>
      api.POST('/api/v1/challenges/{id}/reveal', { ...path, ...attempt }),
    );
    await this.reload();
  }

  turnTo(round: number) {
    this.#firstRound = round - ((round - 1) % ROUNDS_A_PAGE);
    this.reload();
  }

  reload() {
    this.#shownStandings = '';
    return this.#poll();
  }

  async #poll() {
    clearTimeout(this.#timer);
    const request = ++this.#requests;
    const news = await this.#fetch().catch((error: unknown) => ({ error }));
    if (request !== this.#requests || !this.#watching) return;
    if ('standings' in news) this.#shownStandings = news.standings;
    Object.assign(this, 'state' in news ? { ...news.state, error: undefined } : news);
    if (hasCode(this.error, 'not_found')) return;
    const pause = PAUSE_MS + PAUSE_MS_A_GAME * this.games.length;
    this.#timer = setTimeout(() => document.hidden || this.#poll(), pause);
  }

  async #fetch() {
    const { path } = pathOf(this.challenge).params;
    const options = <Query>(query: Query) => ({
      params: { path, query },
      signal: requestTimeout(),
    });
    const [challenge, ranked] = await Promise.all([
      call(api.GET('/api/v1/challenges/{id}', options(undefined))),
      allOf(
        (page) => call(api.GET('/api/v1/challenges/{id}/standings', options(page))),
        MAX_PLAYERS,
      ),
    ]);
    const standings = JSON.stringify(ranked);
    if (standings === this.#shownStandings && !this.followGuesses)
      return { standings, state: { challenge } };

    const crowded = ranked.length > MAX_PLAYERS;
    const first_round = this.#firstRound;
    const last_round = Math.min(first_round + ROUNDS_A_PAGE - 1, challenge.rounds);
    const length = crowded ? 0 : last_round - first_round + 1;
    const rounds = Array.from({ length }, (_, index) => first_round + index);
    const games = crowded
      ? []
      : await allOf((page) =>
          call(
            api.GET(
              '/api/v1/challenges/{id}/report',
              options({ ...page, first_round, last_round, keep_place: true }),
            ),
          ),
        );
    // Somebody who was overtaken between two pages is on both.
    const players = ranked
      .filter(({ player }, index) => ranked.findIndex((other) => other.player === player) === index)
      .slice(0, MAX_PLAYERS);
    return { standings, state: { challenge, players, crowded, rounds, games } };
  }
}
