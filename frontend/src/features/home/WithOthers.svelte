<script lang="ts">
  import { t } from '$lib/i18n';
  import { links } from '$lib/links';
  import Icon from '$lib/ui/Icon.svelte';
  import CodeForm from '$features/challenges/CodeForm.svelte';
</script>

<section aria-label={t('With others')}>
  <a class="homework" href={links.newChallenge({ source: 'list' })}>
    {t('Set homework for a class')}
  </a>
  <div class="ways">
    <a class="button" href={links.newLiveGame()}><Icon name="people" />{t('Play together')}</a>
    <CodeForm label={t('Have a code?')} />
  </div>
</section>

<style>
  .ways {
    display: grid;
    grid-template-columns: auto minmax(6rem, 1fr) auto;
    align-items: center;
    font-size: min(1rem, 3.9vw);
  }

  /* A phone has no room for it here, and has it among the links below. */
  .homework {
    display: none;
  }

  .button {
    gap: 0.35em;
    margin-inline-end: var(--space-2);
    padding-inline: 0.75em;
    border-color: var(--green-shade);
    background: linear-gradient(#fff2, #fff0) var(--green);
    box-shadow: 0 2px var(--green-shade);
    color: var(--cream);
  }

  /* So that its refusal has the whole width. */
  section :global(form) {
    display: contents;
  }

  section :global(form > div) {
    margin-top: var(--space-2);
  }

  /* The label lies in the field until that is used. */
  section :global(:is(label, input)) {
    grid-area: 1 / 2;
  }

  section :global(label) {
    z-index: 1;
    color: var(--ink-soft);
    font: inherit;
    line-height: 1.1;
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

  /* A code reads left to right on any page, so its field cannot tell which side is the end. */
  :global([dir='rtl']) section :global(input) {
    border-radius: 0 var(--radius) var(--radius) 0;
  }

  section :global(form .button) {
    grid-area: 1 / 3;
    padding-inline: 0.75em;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
    box-shadow: none;
  }

  @media (min-width: 50rem) {
    .homework {
      display: block;
      width: fit-content;
      margin-inline-start: auto;
      font-size: 0.875rem;
      line-height: 2rem;
    }

    section :global(:is(.button, input)) {
      min-height: 3.25rem;
    }
  }
</style>
