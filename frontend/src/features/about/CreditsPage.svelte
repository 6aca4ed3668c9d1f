<script lang="ts">
  import { logVisit } from '$lib/identity/user';
  import Page from '$lib/ui/Page.svelte';

  const CREDITS: Record<string, Record<string, string>> = {
    'The games': {
      'The number game':
        'A folk game with no known inventor, and the usual first lesson in binary search.',
      'Wheel of Fortune':
        'Hangman, a pencil game in print since the 1890s, played with whole phrases as in the television show that Merv Griffin created in 1975.',
      Mastermind:
        'Invented by Mordecai Meirowitz in 1970, after the older pencil game Bulls and Cows. Donald Knuth showed in 1977 that five guesses are always enough; Kenji Koyama and Tony Lai found the best average in 1993.',
    },
    'The words': {
      'The house phrases': 'Written for Parlour by a language model.',
      'The host’s vocabulary':
        'Derived from Carnegie Mellon University’s Sphinx model of US English, Princeton University’s WordNet 3.0 and Kevin Atkinson’s SCOWL word lists.',
    },
    'The look and the sound': {
      Fraunces: 'By Undercase Type, under the SIL Open Font License, packaged by Fontsource.',
      Figtree: 'By Erik Kennedy, under the SIL Open Font License, packaged by Fontsource.',
      'Pictures and music': 'Drawn and played by your browser, with SVG, CSS and Web Audio.',
    },
    'Below stairs': {
      'In the browser': 'Svelte, Vite, TypeScript, openapi-fetch, Swagger UI and uqr.',
      'On the server':
        'Python, FastAPI, Uvicorn, Pydantic, SQLModel, SQLAlchemy, Alembic, SQLite or PostgreSQL with Psycopg, NumPy, pwdlib with Argon2, AnyAscii, chardet, openpyxl and platformdirs.',
      'In the terminal': 'HTTPX, Typer and Rich.',
    },
  };

  logVisit('credits');
</script>

<Page title="Who is behind all this" subtitle="I take the credit. These did the work.">
  {#each Object.entries(CREDITS) as [heading, entries] (heading)}
    <section class="card">
      <h2>{heading}</h2>
      <dl>
        {#each Object.entries(entries) as [name, credit] (name)}
          <div>
            <dt>{name}</dt>
            <dd>{credit}</dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
  <p class="muted centred">
    Parlour is free software under the MIT licence. Wheel of Fortune and Mastermind are trademarks
    of their owners, who have no connection with it.
  </p>
</Page>

<style>
  dl div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    margin-top: var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--line);
  }

  dt {
    flex: 0 0 12rem;
    color: var(--accent);
    font-weight: 650;
    font-size: 1rem;
  }

  dd {
    flex: 1 1 18rem;
  }
</style>
