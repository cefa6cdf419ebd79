import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface FieldProps {
  prompt: string;
  required: boolean;
  /** It needs an answer, and the expert has tried to go on without one. */
  missing: boolean;
  children: ReactNode;
}

/** A question with its controls. */
export function Field({ prompt, required, missing, children }: FieldProps): ReactNode {
  const { t } = useTranslation();
  const faultId = useId();
  return (
    <fieldset
      tabIndex={missing ? -1 : undefined}
      data-missing={missing || undefined}
      aria-describedby={faultId}
    >
      <legend>
        <bdi>{prompt}</bdi> {!required && <small>{t('optional')}</small>}
      </legend>
      {children}
      <p id={faultId} className="fault" hidden={!missing}>
        {missing && t('required')}
      </p>
    </fieldset>
  );
}
