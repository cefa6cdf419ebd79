import { Button, Group, Modal, Stack, Text, type ButtonProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useAct } from '../api/hooks.ts';
import { ErrorAlert } from './states.tsx';

interface Question {
  /** Such as: Delete "pilot"? */
  title: string;
  /** What will happen, and whether it can be undone. */
  children: ReactNode;
  /** The verb on the button that does it. */
  confirm: string;
  danger?: boolean;
  /** The dialog waits for this, and shows its refusal. */
  act: () => Promise<unknown>;
}

export function ConfirmDialog(props: Question & { opened: boolean; onClose: () => void }): ReactNode {
  const { title, children, confirm, danger, act, opened, onClose } = props;
  const { mutate, isPending, error, reset } = useAct(act, { onSuccess: onClose });
  return (
    <Modal title={title} opened={opened} onClose={onClose} onExitTransitionEnd={reset}>
      <Stack>
        <Text component="div" size="sm">
          {children}
        </Text>
        <ErrorAlert error={error} />
        <Group justify="end" gap="xs">
          <Button variant="default" onClick={onClose} data-autofocus>
            Cancel
          </Button>
          <Button color={danger ? 'red' : undefined} loading={isPending} onClick={() => mutate()}>
            {confirm}
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}

/** A button that asks before it acts. */
export function ConfirmButton({
  label,
  button,
  ...question
}: Question & { label: string; button?: ButtonProps & { 'aria-label'?: string } }): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" {...button} onClick={open}>
        {label}
      </Button>
      <ConfirmDialog {...question} opened={opened} onClose={close} />
    </>
  );
}
