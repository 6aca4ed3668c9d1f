/** The theme chosen in the app, or else the system's. */
export function followTheme() {
  const darkSystem = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    document.documentElement.dataset.theme = chosen() ?? (darkSystem.matches ? 'dark' : 'light');
  };
  darkSystem.addEventListener('change', apply);
  apply();
}

function chosen(): string | undefined {
  try {
    return JSON.parse(localStorage.getItem('parlour:preferences') ?? '{}').theme;
  } catch {
    return; // Storage is blocked.
  }
}
