import { Alert, Code } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSession } from '../accounts/session.ts';

export function DemoNotice(): ReactNode {
  if (!useSession().data?.demo) return null;
  return (
    <Alert role="note" py="xs">
      <b>This is the demo.</b> Try anything: it has a store and accounts of its own. For your real work, stop
      the server and run <Code style={{ whiteSpace: 'nowrap' }}>npx blindread serve</Code>.
    </Alert>
  );
}
