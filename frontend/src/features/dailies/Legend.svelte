<script lang="ts">
  import DayTile from './DayTile.svelte';
</script>

<ul class="row muted middle" aria-hidden="true">
  <li><DayTile state="won" />Won</li>
  <li><DayTile state="lost" />Lost</li>
  <li><DayTile state="missed" />Missed</li>
  <li><DayTile state="won" late />Caught up</li>
  <li><DayTile state="playing" />Begun</li>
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
