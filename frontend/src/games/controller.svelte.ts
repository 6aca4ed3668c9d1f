import type { Component, Snippet } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Entry } from '$lib/api/challenges';
import { api } from '$lib/api/client';
import { ApiError, hasCode } from '$lib/api/errors';
import type { Session } from '$lib/api/games';
import { sentences, t } from '$lib/i18n';
import { withCommas } from '$lib/ui/words';
import { playSound } from '$lib/ui/sound';
import { isCaught, untrueTurns } from './ending';
import type { LoadedGame } from './interface';
import { narrateCatchUp, soundFor, spellGuess } from './narration';

/** The same move again within this time is the second half of a double tap. */
const DOUBLE_TAP_MS = 400;

type Send = (version: number) => Promise<Session>;

/** Moves that were made one after another, without waiting for the answers. */
interface Run {
  /** The version that the board showed at the first of them, plus one for each that was played. */
  version: number;
  /** The guesses that were not played. It is set once the game is found to have moved on. */
  stale?: string[];
}

/** The boards of one game. Each is given the controller of the session that it shows. */
export interface GameBoards<S extends Session = Session> {
  Board: Component<{ controller: GameController<S> }>;
  NightmareBoard?: Component<{ controller: GameController<S> }>;
}

/** What a live round puts on a board: its clock under the title, and its own ending. */
export interface LiveParts {
  bar: Snippet;
  ending: Snippet<[Session]>;
}

/** A game session being played: what the server last said of it, and the moves on their way. */
export class GameController<S extends Session = Session> {
  session: S;
  /** Why the last move was not made, until the next one is. */
  notice = $state.raw<{ text: string; conflicts: number[] }>();
  /** The names of the moves that are on their way, or were only just made. */
  readonly recent = new SvelteSet<string>();

  #unanswered = $state(0);
  #queue: Promise<unknown> = Promise.resolve();
  #run?: Run;

  constructor(
    session: S,
    readonly game: LoadedGame,
    /** The challenge that it is a round of, as that stood when the board was opened. */
    private readonly entered?: Entry,
    readonly live?: LiveParts,
  ) {
    this.session = $state.raw(session);
  }

  /** A game outlasts its challenge, and is then an ordinary one. */
  get entry() {
    return this.session.challenge ? this.entered : undefined;
  }

  get playing() {
    return this.session.status === 'playing';
  }

  get sending() {
    return this.#unanswered > 0;
  }

  get conflicts() {
    return this.notice?.conflicts ?? untrueTurns(this.session);
  }

  /** Every move is sent until it is answered. */
  get #request() {
    return { path: { id: this.session.id }, retry: true };
  }

  // Each move resolves to whether it was made.

  guess(guess: string | string[]) {
    const send: Send = (version) =>
      api.post('/sessions/{id}/guesses', { ...this.#request, body: { guess, version } });
    return this.#move(`guess ${guess}`, send, spellGuess(guess));
  }

  hint() {
    return this.#move('hint', () => api.post('/sessions/{id}/hints', this.#request));
  }

  forfeit() {
    return this.#move('forfeit', () => api.post('/sessions/{id}/forfeit', this.#request));
  }

  async answer(feedback: Record<string, unknown>) {
    // The question is about to change, and the player has not seen the next one.
    if (this.sending) return false;
    return this.#move('answer', (version) =>
      api.post('/sessions/{id}/answers', { ...this.#request, body: { feedback, version } }),
    );
  }

  async takeBack(turn: number) {
    if (this.sending) return false;
    const path = { id: this.session.id, turn };
    return this.#move('take back', (version) =>
      api.delete('/sessions/{id}/answers/{turn}', { path, query: { version }, retry: true }),
    );
  }

  reveal(secret: string) {
    const request = { ...this.#request, body: { secret } };
    return this.#move(`reveal ${secret}`, () => api.post('/sessions/{id}/reveal', request));
  }

  /** Has the host say why a move is not worth sending. */
  refuse(text: string) {
    this.notice = { text, conflicts: [] };
  }

  /** The same for an unfinished guess, which is also what the second half of a double tap finds. */
  remind(text: string) {
    if (this.recent.size === 0) this.refuse(text);
  }

  /** Keeps up with this game in the browser's other tabs, until the result is called. */
  followOtherTabs() {
    const tabs = this.#openChannel();
    tabs.onmessage = ({ data }) => this.#accept(data);
    return () => tabs.close();
  }

  #tellOtherTabs() {
    const tabs = this.#openChannel();
    tabs.postMessage(this.session);
    tabs.close();
  }

  #openChannel() {
    return new BroadcastChannel(`parlour:${this.session.id}`);
  }

  /** Catches up with moves made elsewhere. If it fails, the next move will do as much. */
  async refresh() {
    await api.get('/sessions/{id}', { path: { id: this.session.id } }).then(
      (session) => this.#accept(session),
      () => {},
    );
  }

  #accept(session: Session) {
    // A reveal that is refused changes the result, but not the version.
    const caught = session.version === this.session.version && isCaught(session);
    if (session.version <= this.session.version && !caught) return;
    this.session = session as S;
    this.notice = undefined;
  }

  /** Moves wait their turn, so that letters typed quickly are all played, in order. */
  async #move(name: string, send: Send, guess?: string) {
    if (this.recent.has(name)) return false;
    if (!this.#run || !this.sending || this.#run.stale)
      this.#run = { version: this.session.version };
    const run = this.#run;
    this.recent.add(name);
    this.#unanswered++;
    const wasPlaying = this.playing;
    const made = this.#queue.then(() =>
      wasPlaying && !this.playing ? false : this.#send(send, run, guess),
    );
    this.#queue = made;
    try {
      return await made;
    } finally {
      this.#unanswered--;
      setTimeout(() => this.recent.delete(name), DOUBLE_TAP_MS);
    }
  }

  async #send(send: Send, run: Run, guess?: string) {
    if (run.stale) return this.#showStale(run, guess);
    const before = this.session;
    try {
      this.#accept(await send(run.version));
    } catch (error) {
      // A clash with the state of the game may mean that it has moved on elsewhere.
      if (error instanceof ApiError && error.status === 409) await this.refresh();
      // A hint, a forfeit and a reveal carry no version, so they only find the game over.
      const endedElsewhere = hasCode(error, 'game_over') && this.session !== before;
      if (hasCode(error, 'stale_move') || endedElsewhere) return this.#showStale(run, guess);
      this.#showError(error);
      return false;
    }
    run.version++;
    this.#tellOtherTabs();
    playSound(soundFor(before, this.session, this.game.view));
    return true;
  }

  #showStale(run: Run, guess?: string) {
    run.stale = [...(run.stale ?? []), ...(guess ? [guess] : [])];
    const dropped = run.stale.length
      ? t('This game moved on elsewhere, so I did not play {guesses}.', {
          guesses: withCommas(run.stale),
        })
      : t('This game moved on elsewhere, so I did not count that.');
    this.refuse(sentences(dropped, narrateCatchUp(this.session, this.game)));
    return false;
  }

  #showError(error: unknown) {
    if (hasCode(error, 'game_over') && !this.playing) return;
    if (hasCode(error, 'contradiction')) playSound('miss');
    const problem = error instanceof ApiError ? error.problem : undefined;
    this.notice = {
      text: problem?.detail ?? t('That did not get through. Do try again.'),
      conflicts: problem?.conflicts ?? [],
    };
  }
}
