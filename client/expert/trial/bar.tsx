import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { KeyHint, useShortcuts } from './shortcuts.tsx';

interface BarProps {
  next: string;
  /** Next can be pressed either way, so that it can say what is missing. */
  ready: boolean;
  onNext: () => void;
  onBack?: () => void;
  children: ReactNode;
}

/** Back and Next, always in view, with a line of status between them. */
export function Bar({ next, ready, onNext, onBack, children }: BarProps): ReactNode {
  const { t } = useTranslation();
  useShortcuts({ Enter: onNext, Backspace: onBack });
  return (
    <nav className="bar">
      {onBack && (
        <button className="quiet" onClick={onBack}>
          {t('back')}
        </button>
      )}
      <p className="status" role="status">
        {children}
      </p>
      <button className={ready ? 'next primary' : 'next'} onClick={onNext}>
        {next}
        <KeyHint name="↵" />
      </button>
    </nav>
  );
}
