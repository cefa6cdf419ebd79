import { Button, Group, Modal, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useBlocker } from 'react-router';

/** Pass this to `navigate` once the work is stored. */
export const STORED = { state: 'stored' };

/** Asks before unsaved work is left behind. */
export function LeaveGuard({ unsaved }: { unsaved: boolean }): ReactNode {
  const { state, proceed, reset } = useBlocker(
    ({ nextLocation }) => unsaved && nextLocation.state !== STORED.state,
  );
  useWindowEvent('beforeunload', (event) => unsaved && event.preventDefault());
  return (
    <Modal title="Leave without saving?" opened={state === 'blocked'} onClose={() => reset?.()}>
      <Text size="sm">Your changes on this page will be lost.</Text>
      <Group justify="end" gap="xs" mt="md">
        <Button variant="default" onClick={reset} data-autofocus>
          Stay
        </Button>
        <Button color="red" onClick={proceed}>
          Leave
        </Button>
      </Group>
    </Modal>
  );
}
