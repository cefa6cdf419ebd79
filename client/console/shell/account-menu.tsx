import { Button, Menu, useComputedColorScheme, useMantineColorScheme } from '@mantine/core';
import { IconChevronDown, IconLogout, IconMoon, IconSun, IconUser } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Done } from '../../../core/done.ts';
import { startAfresh, useAccount } from '../accounts/session.ts';
import { api } from '../api/client.ts';
import { notifyFailure, SESSION_PATH } from '../api/hooks.ts';

export function AccountMenu(): ReactNode {
  const { name } = useAccount();
  const { toggleColorScheme } = useMantineColorScheme();
  const isDark = useComputedColorScheme() === 'dark';
  const signOut = useMutation({
    mutationFn: () => api('DELETE', SESSION_PATH, Done),
    onSuccess: startAfresh,
    onError: notifyFailure,
  });
  return (
    <Menu position="bottom-end" width={200}>
      <Menu.Target>
        <Button
          variant="subtle"
          color="gray"
          maw={190}
          px="xs"
          fw={500}
          rightSection={<IconChevronDown size={16} />}
        >
          {name}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component={Link} to="/account" leftSection={<IconUser size={16} />}>
          Your account
        </Menu.Item>
        <Menu.Item
          onClick={toggleColorScheme}
          leftSection={isDark ? <IconSun size={16} /> : <IconMoon size={16} />}
        >
          {isDark ? 'Light colours' : 'Dark colours'}
        </Menu.Item>
        <Menu.Item onClick={() => signOut.mutate()} leftSection={<IconLogout size={16} />}>
          Sign out
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
