import { createParser } from 'eventsource-parser';
import { on } from 'svelte/events';
import type { Challenge } from '../../api/challenges';
import { api, call, hasCode, requestTimeout } from '../../api/client';
import { connection } from '../../api/retry.svelte';
import { syncClock } from '../../api/server.svelte';
import { allOf, pathOf } from '../authoring/challenge';
import { progressOf, type Player } from './rounds';

/** A stream that says nothing for this long has been swallowed by a proxy. */
const FIRST_EVENT_MS = 3000;
/** The server pings every 15 s. */
const SILENCE_MS = 20_000;
const POLL_MS = 1500;
const REOPEN_MS = 1000;
const LONGEST_REOPEN_MS = 15_000;

/** A whole class should not come knocking in step. */
const about = (ms: number) => ms * (0.75 + Math.random() / 2);

/**
 * A live challenge as it stands. It listens to the server's stream, and asks for the same whenever
 * that is down. Every answer is the whole state, so nothing that was missed needs a replay.
 */
export class LiveFeed {
  challenge: Challenge;
  /** Best first. Missing until they arrive, and unless the feed is `withStandings`. */
  players = $state.raw<Player[]>();
  deleted = $state(false);

  #watching = false;
  #streaming = false;
  #unanswered = false;
  #clockSynced = false;
  #failures = 0;
  #stream?: AbortController;
  #reopening?: number;
  #polling?: number;

  constructor(
    challenge: Challenge,
    readonly withStandings: boolean,
  ) {
    this.challenge = $state.raw(challenge);
  }

  /** Takes an event or an answer, unless it was overtaken by a later one. */
  accept(challenge: Challenge) {
    if (progressOf(challenge) >= progressOf(this.challenge)) this.challenge = challenge;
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
    this.#stream?.abort();
    this.#stream = undefined;
    this.#streaming = false;
  }

  async #listen() {
    // A browser has six connections to a host, which its tabs share.
    if (document.hidden || this.deleted) return;
    const stream = (this.#stream = new AbortController());
    await this.#read(stream).catch(() => {});
    if (this.#stream !== stream) return;
    this.#closeStream();
    const pause = Math.min(REOPEN_MS * 2 ** this.#failures++, LONGEST_REOPEN_MS);
    this.#reopening = window.setTimeout(() => this.#listen(), about(pause));
  }

  async #read(stream: AbortController) {
    let silence = setTimeout(() => stream.abort(), FIRST_EVENT_MS);
    const parser = createParser({ onEvent: ({ event, data }) => this.#onEvent(event, data) });
    try {
      const body = await call(
        api.GET('/api/v1/challenges/{id}/events', {
          params: { path: { id: this.challenge.id }, query: { standings: this.withStandings } },
          parseAs: 'stream',
          signal: stream.signal,
        }),
      );
      const reader = body!.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        clearTimeout(silence);
        silence = setTimeout(() => stream.abort(), SILENCE_MS);
        parser.feed(chunk.value);
      }
    } finally {
      clearTimeout(silence);
    }
  }

  #onEvent(name: string | undefined, data: string) {
    this.#streaming = true;
    this.#failures = 0;
    this.#heardFrom();
    if (name === 'challenge') this.accept(JSON.parse(data));
    if (name === 'standings') this.players = JSON.parse(data).items;
  }

  #pollIn(ms: number) {
    clearTimeout(this.#polling);
    this.#polling = window.setTimeout(async () => {
      // A host's page closes the round, so it must not lose sight of one, even while hidden.
      const needed = !document.hidden || (this.withStandings && this.challenge.round?.open);
      if (needed && !this.#streaming) await this.#poll();
      if (this.#watching && !this.deleted) this.#pollIn(about(POLL_MS));
    }, ms);
  }

  async #poll() {
    const { path } = pathOf(this.challenge).params;
    const signal = requestTimeout();
    const standings = () =>
      allOf((query) =>
        call(api.GET('/api/v1/challenges/{id}/standings', { params: { path, query }, signal })),
      );
    try {
      const [challenge, players] = await Promise.all([
        call(api.GET('/api/v1/challenges/{id}', { params: { path }, signal })),
        this.withStandings ? standings() : undefined,
      ]);
      if (this.#streaming) return;
      this.accept(challenge);
      this.players = players;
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
