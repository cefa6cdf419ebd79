import { Switch } from '@mantine/core';
import { useLocalStorage, type UseStorageReturnValue } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useShortcutKeys, type ShortcutActions } from '../../shortcut-keys.ts';
import './review.css';

function useSetting(): UseStorageReturnValue<boolean> {
  return useLocalStorage({
    key: 'blindread/console/shortcuts',
    defaultValue: true,
    getInitialValueInEffect: false,
  });
}

export function useShortcuts(actions: ShortcutActions): void {
  useShortcutKeys(useSetting()[0], actions);
}

export function ShortcutSwitch(): ReactNode {
  const [areOn, set] = useSetting();
  return <Switch label="Keyboard shortcuts" checked={areOn} onChange={({ target }) => set(target.checked)} />;
}

export function KeyHint({ name }: { name: string }): ReactNode {
  return useSetting()[0] && <kbd className="shortcut" data-key={name} aria-hidden />;
}
