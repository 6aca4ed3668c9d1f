<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import CodeForm from '../challenges/CodeForm.svelte';
</script>

<section aria-label="With others">
  <a class="button" href="/live"><Icon name="people" />Play together</a>
  <CodeForm label="Have a code?" />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: start;
    gap: var(--space-2);
    font-size: min(1rem, 3.9vw);
  }

  a {
    gap: 0.35em;
    padding-inline: 0.75em;
    border-color: var(--green-shade);
    background: linear-gradient(#fff2, #fff0) var(--green);
    box-shadow: 0 2px var(--green-shade);
    color: var(--cream);
  }

  section :global(form) {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) 0;
  }

  /* The label lies in the field until that is used. */
  section :global(:is(label, input)) {
    grid-area: 1 / 1;
  }

  section :global(label) {
    z-index: 1;
    color: var(--ink-soft);
    font: inherit;
    text-align: center;
    pointer-events: none;
  }

  section :global(label:has(+ input:is(:focus, :valid))) {
    opacity: 0;
  }

  section :global(input) {
    padding-inline: var(--space-1);
    border-radius: var(--radius) 0 0 var(--radius);
    /* Below this size an iPhone zooms in on it. */
    font-size: 1rem;
  }

  section :global(form .button) {
    padding-inline: 0.75em;
    border-radius: 0 var(--radius) var(--radius) 0;
    box-shadow: none;
  }
</style>
