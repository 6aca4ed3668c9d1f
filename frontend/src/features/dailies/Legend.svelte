<script lang="ts">
  import { tc } from '$lib/i18n';
  import DayTile from './DayTile.svelte';
</script>

<ul class="row muted middle" aria-hidden="true">
  <li><DayTile state="won" />{tc('a day’s puzzle, in the calendar’s key', 'Won')}</li>
  <li><DayTile state="lost" />{tc('a day’s puzzle, in the calendar’s key', 'Lost')}</li>
  <li><DayTile state="missed" />{tc('a day’s puzzle, in the calendar’s key', 'Missed')}</li>
  <li><DayTile state="won" late />{tc('a day’s puzzle, in the calendar’s key', 'Caught up')}</li>
  <li><DayTile state="playing" />{tc('a day’s puzzle, in the calendar’s key', 'Begun')}</li>
</ul>

<style>
  ul {
    gap: var(--space-1) 0.6rem;
    margin-top: var(--space-1);
    font-size: 0.75rem;
  }

  li {
    display: grid;
    grid-template: 1.1rem / 1.1rem auto;
    gap: 3px;
  }
</style>
