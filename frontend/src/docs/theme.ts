import { stored } from '$lib/storage.svelte';

/** The theme chosen in the app, or else the system's. */
export function followTheme() {
  const preferences = stored<{ theme?: string }>('localStorage', 'preferences');
  const darkSystem = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    document.documentElement.dataset.theme =
      preferences.get()?.theme ?? (darkSystem.matches ? 'dark' : 'light');
  };
  darkSystem.addEventListener('change', apply);
  apply();
}
