/** The game that phrase packs are for. */
export const PACK_GAME = 'wheel';

/** A pack's page, which opens on that level. */
export const packPath = (id: string, level: string) =>
  `/packs/${id}${level === 'normal' ? '' : `?level=${level}`}`;
