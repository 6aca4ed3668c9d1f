/** The build fills this in. See `frontend/catalogues.ts`. */
declare const CATALOGUES: { languages: string[]; hash: string };
