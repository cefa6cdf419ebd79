import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../state/context.ts';

/** What browsers report for any key that an input method has taken. */
const INPUT_METHOD_KEY_CODE = 229;

/** The shortcut that a key press stands for: a capital letter, a digit, `Enter` or `Backspace`. */
function shortcutOf(event: KeyboardEvent): string | undefined {
  const { key, code, target, repeat, isComposing, keyCode, altKey, defaultPrevented } = event;
  if (repeat || isComposing || keyCode === INPUT_METHOD_KEY_CODE || altKey || defaultPrevented) return;
  if (!(target instanceof Element) || document.querySelector('dialog[open]')) return;
  if (event.ctrlKey || event.metaKey) return key === 'Enter' ? key : undefined;
  if (target.matches('textarea, select')) return;
  // Enter presses the control in focus, unless that is the choice already made.
  if (key === 'Enter' && target.matches('a, button:not([aria-pressed=true])')) return;
  if (/^(\w|Enter|Backspace)$/.test(key)) return key.length === 1 ? key.toUpperCase() : key;
  // On a layout with other letters, such as Arabic, the key's position counts.
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1];
}

function useShortcutsAreOn(): boolean {
  return useStore(useSession(), (state) => state.shortcuts);
}

export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const areOn = useShortcutsAreOn();
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[shortcutOf(event) ?? ''];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    if (!areOn) return;
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, [areOn]);
}

/** Shows a control's key. The stylesheet draws it, so that it is no part of the control's text. */
export function KeyHint({ name }: { name: string }): ReactNode {
  return useShortcutsAreOn() && <kbd className="key-hint" data-key={name} aria-hidden />;
}
