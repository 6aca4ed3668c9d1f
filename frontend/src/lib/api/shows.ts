import type { Schemas } from './client';
import { serverNow } from './server.svelte';

/** A live game or a show that has not moved for this long was left without being ended. */
export const ABANDONED_MS = 12 * 3600_000;

export const isOn = ({ status, moved_at }: Schemas['Show']) =>
  status !== 'over' && serverNow() - Date.parse(moved_at) < ABANDONED_MS;
