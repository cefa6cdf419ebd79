import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, useContext } from 'react';
import type { Account } from '../../../core/accounts/account.ts';
import { Session } from '../../../core/accounts/api.ts';
import { queryClient, SESSION_PATH, useApi } from '../api/hooks.ts';

export function useSession(): UseQueryResult<Session> {
  return useApi(SESSION_PATH, Session, {
    refetchOnWindowFocus: true,
    refetchOnMount: false,
    retryOnMount: false,
  });
}

/** After a sign-in or a sign-out: nothing that one person fetched stays for the next. */
export async function startAfresh(): Promise<void> {
  await queryClient.invalidateQueries({ queryKey: [SESSION_PATH] });
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SESSION_PATH, type: 'inactive' });
}

export const AccountContext = createContext<Account | null>(null);

/** Who is signed in. */
export function useAccount(): Account & { isCoordinator: boolean } {
  const account = useContext(AccountContext);
  if (!account) throw new Error('This is shown only after a sign-in');
  return { ...account, isCoordinator: account.role === 'coordinator' };
}
