<script lang="ts">
  import { t, tc } from '$lib/i18n';
  import { logVisit } from '$lib/identity/user';
  import Page from '$lib/ui/Page.svelte';

  const CREDITS: [heading: string, entries: [name: string, credit: string][]][] = [
    [
      t('The games'),
      [
        [
          t('The number game'),
          t('A folk game with no known inventor, and the usual first lesson in binary search.'),
        ],
        [
          t('Wheel of Fortune'),
          t(
            'Hangman, a pencil game in print since the 1890s, played with whole phrases as in the television show that Merv Griffin created in 1975.',
          ),
        ],
        [
          t('Mastermind'),
          t(
            'Invented by Mordecai Meirowitz in 1970, after the older pencil game Bulls and Cows. Donald Knuth showed in 1977 that five guesses are always enough; Kenji Koyama and Tony Lai found the best average in 1993.',
          ),
        ],
      ],
    ],
    [
      t('The words'),
      [
        [t('The house phrases'), t('Written for Parlour by a language model.')],
        [
          t('The translations'),
          t('Written by language models, as are the house’s phrases in each language.'),
        ],
        [t('Names of pictures and countries'), t('From Unicode CLDR, under the Unicode License.')],
        [
          t('The host’s vocabulary'),
          t(
            'Derived from Carnegie Mellon University’s Sphinx model of US English, Princeton University’s WordNet 3.0 and Kevin Atkinson’s SCOWL word lists.',
          ),
        ],
        [
          t('Word frequencies'),
          t(
            'In other languages, derived from Robyn Speer’s wordfreq, under CC BY-SA 4.0, with Adrien Barbaresi’s simplemma.',
          ),
        ],
      ],
    ],
    [
      t('The look and the sound'),
      [
        [
          tc('name of a font', 'Fraunces'),
          t('By Undercase Type, under the SIL Open Font License, packaged by Fontsource.'),
        ],
        [
          tc('name of a font', 'Figtree'),
          t('By Erik Kennedy, under the SIL Open Font License, packaged by Fontsource.'),
        ],
        [
          tc('names of fonts', 'Lora, Onest and Noto'),
          t('For Cyrillic and Arabic, under the SIL Open Font License, packaged by Fontsource.'),
        ],
        [
          t('Pictures and music'),
          t('Drawn and played by your browser, with SVG, CSS and Web Audio.'),
        ],
      ],
    ],
    [
      tc('heading: the software that does the work, like servants', 'Below stairs'),
      [
        [t('In the browser'), t('Svelte, Vite, TypeScript, openapi-fetch, Swagger UI and uqr.')],
        [
          t('On the server'),
          t(
            'Python, FastAPI, Uvicorn, Pydantic, SQLModel, SQLAlchemy, Alembic, SQLite or PostgreSQL with Psycopg, NumPy, pwdlib with Argon2, AnyAscii, chardet, openpyxl and platformdirs.',
          ),
        ],
        [t('In the terminal'), t('HTTPX, Typer and Rich.')],
      ],
    ],
  ];

  logVisit('credits');
</script>

<Page title={t('Who is behind all this')} subtitle={t('I take the credit. These did the work.')}>
  {#each CREDITS as [heading, entries] (entries)}
    <section class="card">
      <h2>{heading}</h2>
      <dl>
        {#each entries as [name, credit] (name)}
          <div>
            <dt>{name}</dt>
            <dd>{credit}</dd>
          </div>
        {/each}
      </dl>
    </section>
  {/each}
  <p class="muted centred">
    {t(
      'Parlour is free software under the MIT licence. Wheel of Fortune and Mastermind are trademarks of their owners, who have no connection with it.',
    )}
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
