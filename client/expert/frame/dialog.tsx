import { useEffect, useId, useRef, type ReactNode } from 'react';

interface DialogProps {
  title: string;
  /** Without this, the dialog cannot be dismissed: it needs an answer. */
  onClose?: () => void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const titleId = useId();

  function open(): void {
    dialog.current?.showModal();
    // Not on a button, where a key that was meant for the page behind would press it.
    heading.current?.focus();
  }
  useEffect(open, []);

  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose ?? open}>
      <h2 id={titleId} ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </dialog>
  );
}
