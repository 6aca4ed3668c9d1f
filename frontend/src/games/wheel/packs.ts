/** The game that phrase packs are for. */
export const PACK_GAME = 'wheel';
