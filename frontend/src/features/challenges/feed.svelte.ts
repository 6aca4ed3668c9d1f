import { on } from 'svelte/events';
import type { Challenge } from '$lib/api/challenges';
import { allOf, api, type Schemas } from '$lib/api/client';
import { hasCode } from '$lib/api/errors';
import { connection } from '$lib/api/retry.svelte';
import { syncClock } from '$lib/api/server.svelte';
import { links } from '$lib/links';

type Player = Schemas['PlayerStanding'];

/** As many as the server's stream carries. */
export const MAX_PLAYERS = 500;
/** A stream that says nothing for this long has been swallowed by a proxy. */
const FIRST_EVENT_MS = 3000;
const POLL_MS = 1500;
/** A stream can go dead or be held back with no sign of it, so it is checked this often. */
const CHECK_MS = 5000;
const REOPEN_MS = 1000;
const LONGEST_REOPEN_MS = 15_000;

/** Jitter, so that a whole class does not ask at the same moment. */
const about = (ms: number) => ms * (0.75 + Math.random() / 2);

/** It goes up as each live round opens, and as it closes. */
export const progressOf = ({ round }: Challenge) => (round ? 2 * round.number - +round.open : 0);

/** It also goes up when the challenge closes, and when it is played again. */
const stepOf = (challenge: Challenge) =>
  progressOf(challenge) + +(challenge.status === 'closed') + +!!challenge.next;

/**
 * A challenge as it stands. It listens to the server's stream, and asks for the same whenever
 * that is down. Every answer is the whole state, so nothing that was missed needs a replay.
 */
export class Feed {
  challenge: Challenge;
  /** Best first. Missing until they arrive, and unless the feed is `withStandings`. */
  players = $state.raw<Player[]>();
  deleted = $state(false);

  #watching = false;
  #streaming = false;
  #unanswered = false;
  #clockSynced = false;
  #failures = 0;
  #stream?: EventSource;
  #reopening?: number;
  #polling?: number;

  constructor(
    challenge: Challenge,
    readonly withStandings: boolean,
    /** Friends join their challenge by their group's code. */
    readonly groupCode: string | null = null,
  ) {
    this.challenge = $state.raw({ ...challenge, code: challenge.code ?? groupCode });
  }

  /** Takes an event or an answer, unless it was overtaken by a later one. */
  accept(challenge: Challenge) {
    if (progressOf(challenge) >= progressOf(this.challenge))
      this.challenge = { ...challenge, code: challenge.code ?? this.groupCode };
  }

  /** Keeps up with the server until the result is called. */
  watch() {
    this.#watching = true;
    const restart = () => this.#restart();
    const listeners = [
      on(document, 'visibilitychange', restart),
      on(window, 'online', restart),
      on(window, 'offline', restart),
    ];
    this.#listen();
    this.#pollIn(FIRST_EVENT_MS);
    return () => {
      this.#watching = false;
      listeners.forEach((stop) => stop());
      this.#closeStream();
      clearTimeout(this.#polling);
      this.#setUnanswered(false);
    };
  }

  /** Resolves once it shows a change that this page has just made. */
  async refresh() {
    this.#closeStream();
    await this.#poll();
    if (this.#watching) this.#restart();
  }

  #restart() {
    // The device may have set its clock while it was away.
    this.#clockSynced = false;
    this.#failures = 0;
    this.#closeStream();
    this.#listen();
    this.#pollIn(0);
  }

  #closeStream() {
    clearTimeout(this.#reopening);
    this.#stream?.close();
    this.#stream = undefined;
    this.#streaming = false;
  }

  #listen() {
    // A browser has six connections to a host, which its tabs share.
    if (document.hidden || this.deleted) return;
    const url = links.events(this.challenge.id, this.withStandings);
    const stream = (this.#stream = new EventSource(url));
    stream.addEventListener('challenge', ({ data }) => {
      clearTimeout(this.#reopening);
      this.#streaming = true;
      this.#failures = 0;
      this.#heardFrom();
      this.accept(JSON.parse(data));
    });
    stream.addEventListener('standings', ({ data }) => (this.players = JSON.parse(data).items));
    // The browser would reconnect by itself, but in step with the others, and not after a refusal.
    stream.onerror = () => this.#reopen();
    this.#reopening = window.setTimeout(() => this.#reopen(), FIRST_EVENT_MS);
  }

  #reopen() {
    if (this.#streaming) this.#pollIn(about(POLL_MS));
    this.#closeStream();
    const pause = Math.min(REOPEN_MS * 2 ** this.#failures++, LONGEST_REOPEN_MS);
    this.#reopening = window.setTimeout(() => this.#listen(), about(pause));
  }

  #pollIn(ms: number) {
    clearTimeout(this.#polling);
    this.#polling = window.setTimeout(async () => {
      if (!document.hidden) await (this.#streaming ? this.#checkStream() : this.#poll());
      if (this.#watching && !this.deleted)
        this.#pollIn(about(this.#streaming ? CHECK_MS : POLL_MS));
    }, ms);
  }

  #fetchChallenge() {
    return api.get('/challenges/{id}', { path: { id: this.challenge.id } });
  }

  async #fetchPlayers() {
    const path = { id: this.challenge.id };
    const pages = await allOf(
      (query) => api.get('/challenges/{id}/standings', { path, query }),
      MAX_PLAYERS,
    );
    // Somebody who was overtaken between two pages is on both.
    const byId = Object.fromEntries(pages.map((each) => [each.player, each]));
    return Object.values(byId).slice(0, MAX_PLAYERS);
  }

  async #checkStream() {
    const challenge = await this.#fetchChallenge().catch(() => {});
    if (!this.#watching || (challenge && stepOf(challenge) <= stepOf(this.challenge))) return;
    if (challenge) this.accept(challenge);
    this.#reopen();
  }

  async #poll() {
    try {
      const [challenge, players] = await Promise.all([
        this.#fetchChallenge(),
        this.withStandings ? this.#fetchPlayers() : undefined,
      ]);
      if (this.#streaming) return;
      this.accept(challenge);
      if (JSON.stringify(players) !== JSON.stringify(this.players)) this.players = players;
      this.#heardFrom();
    } catch (error) {
      this.deleted = hasCode(error, 'not_found');
      this.#setUnanswered(this.#watching && !this.#streaming && !this.deleted);
    }
  }

  #heardFrom() {
    this.#setUnanswered(false);
    if (this.#clockSynced) return;
    this.#clockSynced = true;
    syncClock().catch(() => (this.#clockSynced = false));
  }

  /** Shows the banner for a bad connection, or takes it down. */
  #setUnanswered(unanswered: boolean) {
    if (unanswered !== this.#unanswered) connection.waiting += unanswered ? 1 : -1;
    this.#unanswered = unanswered;
  }
}
