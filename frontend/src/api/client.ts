import createClient from 'openapi-fetch';
import { namingUser } from './identity.svelte';
import type { components, paths } from './schema';

export type Schemas = components['schemas'];
export type Problem = Schemas['Problem'];

const TIMEOUT_MS = 10_000;

export const api = createClient<paths>({ fetch: (request) => fetch(namingUser(request)) });

const NO_ANSWER = 'The house is not answering. Check your connection and try again.';
const NOT_DONE = 'Your login changed just then, so nothing was done. Do try again.';

/** A problem's `detail` is for the player, but for these, which tell a programmer what to send. */
function reworded(problem: Problem): Problem {
  if (problem.code === 'unauthenticated') return { ...problem, detail: NOT_DONE };
  const messages = problem.errors?.map(({ message }) => message);
  return messages?.length ? { ...problem, detail: messages.join(' ') } : problem;
}

/** The server's refusal, or its silence (status 0). The message is written for the player. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem?: Problem,
  ) {
    super(problem?.detail ?? (status === 401 ? NOT_DONE : NO_ANSWER));
  }
}

export type ApiResponse<Data> = Promise<{ data?: Data; error?: unknown; response: Response }>;

/** The data of an answer, or an `ApiError`: `await call(api.GET('/api/v1/games'))`. */
export async function call<Data>(request: ApiResponse<Data>): Promise<Data> {
  const { data, error, response } = await request.catch(() => {
    throw new ApiError(0);
  });
  if (response.ok) return data as Data;
  // A proxy in front of the server has error pages of its own.
  const isProblem = response.headers.get('Content-Type')?.includes('problem+json');
  throw new ApiError(response.status, isProblem ? reworded(error as Problem) : undefined);
}

/** For a request that is safe to give up on and send again. */
export const requestTimeout = (extraMs = 0) => AbortSignal.timeout(TIMEOUT_MS + extraMs);

export const hasCode = (error: unknown, code: Problem['code']): error is ApiError =>
  error instanceof ApiError && error.problem?.code === code;

/** After silence, or a fault in the server or a proxy, there is no telling whether it was done. */
export const mayHaveBeenDone = (error: unknown) =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);

/** Sends a DELETE. What has gone already, in another tab or with a lost answer, is as good as deleted. */
export async function callDelete(request: ApiResponse<unknown>): Promise<void> {
  await call(request).catch((error) => {
    if (!hasCode(error, 'not_found')) throw error;
  });
}
