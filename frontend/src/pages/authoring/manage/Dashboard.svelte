<script lang="ts">
  import { untrack } from 'svelte';
  import type { LoadedGame } from '../../../games/interface';
  import { returnHere } from '../../../router.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Page from '../../../ui/Page.svelte';
  import { capitalise, count } from '../../../ui/words';
  import { nameOf, stateOf, type Challenge } from '../challenge';
  import { hasAccount } from '../form/audience';
  import { LiveReport } from '../report/liveReport.svelte';
  import Report from '../report/Report.svelte';
  import Invitation from './Invitation.svelte';
  import Settings from './Settings.svelte';

  const { loaded, game }: { loaded: Challenge; game: LoadedGame } = $props();

  const report = new LiveReport(untrack(() => loaded));
  $effect(() => untrack(() => report.watch()));

  const { challenge } = $derived(report);
  const title = $derived(nameOf(challenge, game.title));
  const rounds = $derived(capitalise(count(challenge.rounds, 'round')));
  const what = $derived(
    challenge.title ? `${rounds} of ${game.title.replace(/^The/, 'the')}` : rounds,
  );
</script>

<Page {title} subtitle="{what}. {stateOf(challenge)}.">
  <nav aria-label="This challenge">
    <a class="button quiet small" href="/challenges"><Icon name="back" />All your challenges</a>
    <a class="button quiet small" href="#settings">Settings<Icon name="down" /></a>
  </nav>
  {#if !hasAccount()}
    <p class="muted">
      This challenge and its marks live only in this browser until you
      <a href="/signup{returnHere()}">sign up</a>.
    </p>
  {/if}
  {#if challenge.pace === 'live'}
    <a class="button primary" href="/live/{challenge.id}">
      {challenge.status === 'open' ? 'Back to the game' : 'Back to the podium'}
    </a>
  {:else if challenge.status === 'open'}
    <Invitation
      {challenge}
      {title}
      players={report.players?.length ?? 0}
      crowded={report.crowded}
    />
  {/if}
  <Report {report} {game} {title} />
  <div id="settings">
    <Settings {challenge} {game} onchange={(changed) => report.update(changed)} />
  </div>
</Page>

<style>
  p {
    text-align: center;
    text-wrap: balance;
  }

  nav {
    display: flex;
    justify-content: space-between;
    margin-block: calc(-1 * var(--space-4));
  }
</style>
