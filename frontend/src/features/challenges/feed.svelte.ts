import type { Challenge } from '$lib/api/challenges';
import { allOf, api, type Schemas } from '$lib/api/client';
import { Feed } from '$lib/api/feed.svelte';
import { links } from '$lib/links';

type Player = Schemas['PlayerStanding'];

/** As many as the server's stream carries. */
export const MAX_PLAYERS = 500;

/** It goes up as each live round opens, and as it closes. */
export const progressOf = ({ round }: Challenge) => (round ? 2 * round.number - +round.open : 0);

/** It also goes up when the challenge closes, and when it is played again. */
const stepOf = (challenge: Challenge) =>
  progressOf(challenge) + +(challenge.status === 'closed') + +!!challenge.next;

export class ChallengeFeed extends Feed<Challenge> {
  challenge: Challenge;
  /** Best first. Missing until they arrive, and unless the feed is `withStandings`. */
  players = $state.raw<Player[]>();

  constructor(
    challenge: Challenge,
    withStandings: boolean,
    /** Friends join their challenge by their group's code. */
    readonly groupCode: string | null = null,
  ) {
    super(links.events(challenge.id, withStandings), 'challenge');
    this.challenge = $state.raw({ ...challenge, code: challenge.code ?? groupCode });
    if (withStandings)
      this.second = {
        event: 'standings',
        fetch: () => this.#fetchStandings(),
        accept: ({ items }: { items: Player[] }) => {
          if (JSON.stringify(items) !== JSON.stringify(this.players)) this.players = items;
        },
      };
  }

  accept(challenge: Challenge) {
    if (progressOf(challenge) >= progressOf(this.challenge))
      this.challenge = { ...challenge, code: challenge.code ?? this.groupCode };
  }

  protected fetch() {
    return api.get('/challenges/{id}', { path: { id: this.challenge.id } });
  }

  protected isNews(challenge: Challenge) {
    return stepOf(challenge) > stepOf(this.challenge);
  }

  async #fetchStandings() {
    const path = { id: this.challenge.id };
    const pages = await allOf(
      (query) => api.get('/challenges/{id}/standings', { path, query }),
      MAX_PLAYERS,
    );
    // Somebody who was overtaken between two pages is on both.
    const byId = Object.fromEntries(pages.map((each) => [each.player, each]));
    return { items: Object.values(byId).slice(0, MAX_PLAYERS) };
  }
}
