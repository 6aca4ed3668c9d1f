import createClient from 'openapi-fetch';
import type { components, paths } from './schema';

export type Schemas = components['schemas'];
export type Problem = Schemas['Problem'];

const TIMEOUT_MS = 10_000;

export const api = createClient<paths>();

/** The server's refusal, or its silence (status 0). The message is written for the player. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem?: Problem,
  ) {
    super(problem?.detail ?? 'The house is not answering. Check your connection and try again.');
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
  throw new ApiError(response.status, isProblem ? (error as Problem) : undefined);
}

/** For a request that is safe to give up on and send again. */
export const requestTimeout = () => AbortSignal.timeout(TIMEOUT_MS);

export const hasCode = (error: unknown, code: Problem['code']): error is ApiError =>
  error instanceof ApiError && error.problem?.code === code;
