import type { Component } from 'svelte';
import type { GameInfo, GameName, NewGame, Session } from '$lib/api/games';
import type { Part } from '$lib/i18n';

export type Turn<S extends Session> = S['turns'][number];
export type Hint<S extends Session> = S['hints'][number];

/** The little of a game that menus need. The rest is loaded when somebody plays it. */
export interface GameMeta {
  Logo: Component;
  /** Behind its logo, in place of the table's green. */
  colour?: string;
  tagline: string;
  /** The size of a level's empty board, where levels differ in that. */
  saySize?(board: GameInfo['levels'][number]['board']): string;
  /** Nightmare mode cannot start until the game's `Setup` has been filled in. */
  needsSetup?: boolean;
  /** The clock that a live round is offered, in seconds. */
  liveSeconds?: number;
  load(): Promise<{ default: unknown }>;
}

/** How one game is drawn and put into words. Its rules stay on the server. */
export interface GameView<S extends Session = Session> {
  Setup?: Component<{ onready: (setup: Pick<NewGame, 'template' | 'language'>) => void }>;
  /** The worked example on the rules page. */
  Example?: Component;
  /** A guess or a secret, in the game's own pieces. */
  Guess: Component<{ guess: Turn<S>['guess'] }>;
  /** A live round for a room: its opening board, and then its secret. It fills a size container. */
  Puzzle?: Component<{ board: S['board']; secret: S['secret'] }>;

  /** "Four misses". */
  sayTries(tries: number): string;
  /** "Four misses left." */
  sayTriesLeft(tries: number): string;
  /** The same beside the board's title, for `Rich`: "<b>4</b> misses left". */
  triesLeftLabel(tries: number): Part[];
  /** "Misses". */
  triesHeading: string;
  /** Under the chart of a player's dailies: "How many misses your dailies took". */
  spreadCaption: string;
  /** "Solved with four misses". */
  saySolved(tries: number): string;
  /** Where a game's turns are not called guesses. */
  sayUnsolved?(turns: number): Unsolved;
  /** Only a miss uses a try, so a game can be won with none. */
  hitsAreFree?: boolean;
  /** What the host asks the player to do, at the start of nightmare mode. */
  nightmareIntro?: string;
  /** Added to what the host says in a classic game under way. */
  advise?(session: S): string;
  sayTurn(turn: Turn<S>, session?: S): string;
  /** In place of the host's usual last word on a classic game. */
  sayEnding?(session: S): string | undefined;
  /** In place of the usual headline over its result. */
  headline?(session: S): string | undefined;
  /** In place of the usual count of its tries, on the ending and in shared text. */
  sayResult?(session: S): string | undefined;
  sayHint?(hint: Hint<S>): string;
  sayQuestion?(question: Turn<S>['guess']): string;
  /** The board for a screen reader, as a sentence, where it shows more than the host says. */
  readBoard?(session: S): string;
  isHit(turn: Turn<S>): boolean;
  /** What a shared link to a pack or a challenge carries on from the player's own, as a query. */
  shareQuery?(): string;
  /** What made a won game hard, if anything. With this, a challenge ends with words to practise. */
  difficulty?(session: S): string | undefined;
  /** For the review's chart, where the server cannot count the possible secrets. */
  narrowing?(session: S): Narrowing;
}

/** How long a game went on: `after` is for its ending, and the others are for shared text. */
export type Unsolved = Record<'after' | 'lost' | 'forfeited', string>;

/** A game that the server lists and this app can draw. */
export type SupportedGame = GameInfo & GameMeta & { game: GameName };

/** The same with its view, which must be given only that game's own sessions. */
export type LoadedGame = SupportedGame & { view: GameView };

export interface Narrowing {
  measure: string;
  scale: 'linear' | 'logarithmic';
  steps: { label: string; amount: number }[];
}
