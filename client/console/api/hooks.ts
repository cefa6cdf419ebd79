import { notifications } from '@mantine/notifications';
import {
  MutationCache,
  QueryCache,
  QueryClient,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { z } from 'zod';
import { api, ApiError } from './client.ts';

export const SESSION_PATH = '/session';

/** A sign-in can end at any time. Asking who is signed in then brings up the form, on the same address. */
function noticeSignOut(error: Error): void {
  if (error instanceof ApiError && error.status === 401)
    void queryClient.invalidateQueries({ queryKey: [SESSION_PATH] });
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  defaultOptions: {
    // The server is often on this very machine, so it is asked even when the browser thinks itself offline.
    queries: { retry: false, refetchOnWindowFocus: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

/** What a GET of `apiPath` gives. Show it with `<Loaded>`. */
export function useApi<Schema extends z.ZodType>(
  apiPath: string,
  schema: Schema,
  options: Omit<UseQueryOptions<z.output<Schema>>, 'queryKey' | 'queryFn'> = {},
): UseQueryResult<z.output<Schema>> {
  return useQuery({
    queryKey: [apiPath],
    queryFn: ({ signal }) => api('GET', apiPath, schema, undefined, signal),
    ...options,
  });
}

export function notifyDone(message: string): void {
  notifications.show({ message, role: 'status' });
}

export function notifyFailure({ message }: Error): void {
  notifications.show({ message, color: 'red', autoClose: 15_000 });
}

interface ActOptions<Input, Result> {
  onSuccess?: (result: Result, input: Input) => unknown;
  /** Pass `notifyFailure` where no `<ErrorAlert>` shows the act's `error`. */
  onError?: (error: Error) => void;
}

/** Something that changes the store. After it, whatever is on screen is fetched again. */
export function useAct<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
  { onSuccess, onError }: ActOptions<Input, Result> = {},
): UseMutationResult<Result, Error, Input> {
  return useMutation({
    mutationFn: act,
    onError,
    async onSuccess(result, input) {
      await onSuccess?.(result, input);
      void queryClient.invalidateQueries();
    },
  });
}
