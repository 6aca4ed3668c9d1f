import { persisted } from './storage.svelte';

interface Preferences {
  muted: boolean;
  /** Null follows the system. */
  theme: 'light' | 'dark' | null;
  picture: 'gallows' | 'gentle';
  /** The order of the Latin keys on the screen. */
  qwerty: boolean;
  /** The level last chosen for each game. */
  levels: Record<string, string>;
  /** The language of the phrases. Null follows the page's. */
  phrases: string | null;
  /** Who guesses in a new game from the home page. */
  mode: 'classic' | 'nightmare';
}

/** What a pupil's teacher has chosen for them. */
export const classSettings = $state({ gentle: false });

export let preferences: Preferences;

// The root is never torn down: preferences last as long as the app.
$effect.root(() => {
  preferences = persisted<Preferences>('localStorage', 'preferences', {
    muted: false,
    theme: null,
    picture: 'gallows',
    qwerty: false,
    levels: {},
    phrases: null,
    mode: 'classic',
  });
});
