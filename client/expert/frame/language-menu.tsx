import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../../core/localized.ts';
import { useSession } from '../state/context.ts';

export function LanguageMenu(): ReactNode {
  const { t, i18n } = useTranslation();
  const { storage } = useSession();

  function choose(language: string): void {
    storage.write('language', language);
    void i18n.changeLanguage(language);
  }

  return (
    <select
      className="quiet"
      aria-label={t('language.label')}
      value={i18n.language}
      onChange={(event) => choose(event.target.value)}
    >
      {LANGUAGES.map((language) => (
        <option key={language} value={language} lang={language}>
          {t('language.name', { lng: language })}
        </option>
      ))}
    </select>
  );
}
