import { zodResolver } from '@hookform/resolvers/zod';
import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Navigate, useNavigate, useParams } from 'react-router';
import { methodOf, type DesignFile } from '../../../../core/study/design.ts';
import { StudyOverview } from '../../../../core/study/overview.ts';
import { StudyChange } from '../../../../core/study/requests.ts';
import { api } from '../../api/client.ts';
import { useAct, useApi } from '../../api/hooks.ts';
import { Form } from '../../shared/form.tsx';
import { PageHeader } from '../../shared/page-header.tsx';
import { Section } from '../../shared/section.tsx';
import { ErrorAlert, Loaded } from '../../shared/states.tsx';
import { studyPath } from '../api.ts';
import { DesignEditor } from './design-form.tsx';
import { Fields } from './fields.tsx';
import { LeaveGuard, STORED } from './leave-guard.tsx';
import { WORDING } from './page-sections.ts';
import { DesignForm, plainFault, valuesOf } from './values.ts';

function WordingEditor({ study: { name, designFile } }: { study: StudyOverview }): ReactNode {
  const navigate = useNavigate();
  const back = `${studyPath(name)}/design`;
  const form = useForm({
    defaultValues: valuesOf(designFile),
    resolver: zodResolver(DesignForm, { error: plainFault }),
  });
  const store = useAct(
    (design: DesignFile) => api('PUT', studyPath(name), StudyChange, { ...design, ...methodOf(designFile) }),
    { onSuccess: () => navigate(back, STORED) },
  );
  return (
    <FormProvider {...form}>
      <PageHeader
        title="Correct the wording"
        back={{ to: back, label: name }}
        description="The method is frozen, but what experts read can be corrected. No judgment is lost. Each correction becomes a new version, which is logged and shown in the report."
      />
      <Section>
        <Form form={form} onSubmit={store.mutate}>
          <Fields fields={WORDING.fields} />
          <ErrorAlert error={store.error} />
          <Stack align="start">
            <Button type="submit" loading={store.isPending}>
              Save as a new version
            </Button>
          </Stack>
        </Form>
      </Section>
      <LeaveGuard unsaved={form.formState.isDirty} />
    </FormProvider>
  );
}

/** Changes what can still be changed: all of a draft, or the wording of a study that runs. */
export function EditPage(): ReactNode {
  const { name = '' } = useParams();
  const query = useApi(studyPath(name), StudyOverview);
  // A form takes its values once, so it must not start from an older answer.
  const study = query.isFetchedAfterMount ? query.data : undefined;
  if (!study) {
    return (
      <>
        <PageHeader title={`Edit ${name}`} back={{ to: '/studies', label: 'Studies' }} />
        <Loaded query={query}>{() => null}</Loaded>
      </>
    );
  }
  if (study.state === 'closed') return <Navigate to={`${studyPath(name)}/design`} replace />;
  return study.state === 'draft' ? (
    <DesignEditor key={name} initial={valuesOf(study.designFile)} draft={name} />
  ) : (
    <WordingEditor key={name} study={study} />
  );
}
