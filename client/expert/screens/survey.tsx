import type { ReactNode } from 'react';
import { useForm, type UseFormRegisterReturn } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { LIMITS } from '../../../core/limits.ts';
import { optionValue } from '../../../core/localized.ts';
import type { SurveyQuestion } from '../../../core/study/survey.ts';
import { Heading, Page } from '../frame/page.tsx';
import { useRequest } from '../frame/use-request.tsx';
import { useLocalized } from '../languages/translator.ts';
import { Field } from '../questions/field.tsx';
import { useSession, useStudy } from '../state/context.ts';

/** By the question's position, since its id is the coordinator's word and may be `constructor`. */
interface Form {
  answers: (string | null)[];
}

export default function SurveyScreen(): ReactNode {
  const { t } = useTranslation();
  const session = useSession();
  const { survey } = useStudy();
  const { run, busy, failure } = useRequest();
  const { register, handleSubmit, formState } = useForm<Form>();

  const submit = handleSubmit(({ answers }) => {
    const byId = Object.fromEntries(survey.map(({ id }, index) => [id, answers[index] || '']));
    run(() => session.step((api) => api.survey(byId)));
  });

  return (
    <Page title={t('survey.title')}>
      <Heading>{t('survey.title')}</Heading>
      <form className="survey" noValidate onSubmit={(event) => void submit(event)}>
        {survey.map((question, index) => (
          <Question
            key={question.id}
            question={question}
            missing={Boolean(formState.errors.answers?.[index])}
            input={register(`answers.${index}`, {
              validate: (answer) => !question.required || Boolean(answer && answer.trim()),
            })}
          />
        ))}
        {failure}
        <button className="primary" aria-disabled={busy}>
          {t('continue')}
        </button>
      </form>
    </Page>
  );
}

interface QuestionProps {
  question: SurveyQuestion;
  missing: boolean;
  input: UseFormRegisterReturn;
}

function Question({ question: { prompt, choices, required }, missing, input }: QuestionProps): ReactNode {
  const localized = useLocalized();
  return (
    <Field prompt={localized(prompt)} required={required} missing={missing}>
      {choices ? (
        <div className="options">
          {choices.map((choice) => (
            <label key={optionValue(choice)} dir="auto">
              <input type="radio" value={optionValue(choice)} {...input} />
              {localized(choice)}
            </label>
          ))}
        </div>
      ) : (
        <textarea rows={2} dir="auto" maxLength={LIMITS.freeText} aria-label={localized(prompt)} {...input} />
      )}
    </Field>
  );
}
