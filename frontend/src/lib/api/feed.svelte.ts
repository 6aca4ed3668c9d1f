import { on } from 'svelte/events';
import { hasCode } from './errors';
import { connection } from './retry.svelte';
import { syncClock } from './server.svelte';

/** A stream that says nothing for this long has been swallowed by a proxy. */
const FIRST_EVENT_MS = 3000;
const POLL_MS = 1500;
/** A stream can go dead or be held back with no sign of it, so it is checked this often. */
const CHECK_MS = 5000;
const REOPEN_MS = 1000;
const LONGEST_REOPEN_MS = 15_000;

/** Jitter, so that a whole class does not ask at the same moment. */
const about = (ms: number) => ms * (0.75 + Math.random() / 2);

/**
 * Something on the server as it stands. It listens to the server's stream, and asks for the same
 * whenever that is down. Every answer is the whole state, so nothing that was missed needs a replay.
 */
export abstract class Feed<State> {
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
    private readonly url: string,
    private readonly event: string,
  ) {}

  /** Takes an event or an answer, unless it was overtaken by a later one. */
  abstract accept(state: State): void;
  protected abstract fetch(): Promise<State>;
  /** Whether a stream that was alive would have told of this. */
  protected abstract isNews(state: State): boolean;
  /** A second kind of event, which is fetched as well while the stream is down. */
  protected second?: { event: string; fetch(): Promise<unknown>; accept(data: unknown): void };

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
    const stream = (this.#stream = new EventSource(this.url));
    stream.addEventListener(this.event, ({ data }) => {
      clearTimeout(this.#reopening);
      this.#streaming = true;
      this.#failures = 0;
      this.#heardFrom();
      this.accept(JSON.parse(data));
    });
    const { second } = this;
    if (second)
      stream.addEventListener(second.event, ({ data }) => second.accept(JSON.parse(data)));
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

  async #checkStream() {
    const state = await this.fetch().catch(() => {});
    if (!this.#watching || (state && !this.isNews(state))) return;
    if (state) this.accept(state);
    this.#reopen();
  }

  async #poll() {
    try {
      const [state, more] = await Promise.all([this.fetch(), this.second?.fetch()]);
      if (this.#streaming) return;
      this.accept(state);
      this.second?.accept(more);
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
