<p class="host" aria-busy="true">One moment…</p>

<style>
  /* A quick answer never shows it. */
  p {
    padding: var(--space-6) 0;
    color: var(--ink-soft);
    text-align: center;
    animation: appear 300ms 400ms backwards;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
