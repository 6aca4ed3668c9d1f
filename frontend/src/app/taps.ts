let lastTapped: Element | null = null;

/** Drops the second half of a double tap when the first took its button off the screen. */
export function dropStrayTap(event: MouseEvent) {
  if (event.detail > 1 && lastTapped?.isConnected === false) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTapped = (event.target as Element).closest('a, button');
  }
}
