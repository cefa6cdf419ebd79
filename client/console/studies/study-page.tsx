import { Anchor, Stack, Tabs } from '@mantine/core';
import { Suspense, type ReactNode } from 'react';
import { Link, Navigate, useNavigate, useParams } from 'react-router';
import { useAccount } from '../accounts/session.ts';
import { path } from '../api/client.ts';
import { DataNotice } from '../shared/notice.tsx';
import { PageHeader } from '../shared/page-header.tsx';
import { Loaded, Loading } from '../shared/states.tsx';
import { studyPath, useStudy } from './api.ts';
import { Moves } from './progress/moves.tsx';
import { StateBadge } from './state-badge.tsx';
import { TABS } from './tabs.ts';

export function StudyPage(): ReactNode {
  const { name = '', tab } = useParams();
  const { isCoordinator } = useAccount();
  const navigate = useNavigate();
  const query = useStudy(name);
  const study = query.data;
  const current = TABS.find(({ id }) => id === tab);
  if (!current) return <Navigate to={`${studyPath(name)}/progress`} replace />;
  return (
    <>
      <PageHeader
        title={name}
        back={{ to: '/studies', label: 'Studies' }}
        badge={study && <StateBadge state={study.state} />}
        description={
          study && (
            <>
              A study of the corpus{' '}
              <Anchor component={Link} to={path`/corpora/${study.corpus}`}>
                {study.corpus}
              </Anchor>
            </>
          )
        }
        actions={study && isCoordinator && <Moves study={study} />}
      />
      <DataNotice notice={study?.notice} />
      <Loaded query={query}>
        {(loaded) => (
          <Tabs
            value={current.id}
            onChange={(id) => void navigate(`${studyPath(name)}/${id}`, { preventScrollReset: true })}
          >
            <Tabs.List aria-label="Parts of the study">
              {TABS.map(({ id, label }) => (
                <Tabs.Tab key={id} value={id} px={{ base: 6, sm: 'md' }}>
                  {label}
                </Tabs.Tab>
              ))}
            </Tabs.List>
            <Tabs.Panel value={current.id} pt="lg">
              <Stack gap="lg">
                <Suspense key={`${current.id} ${name}`} fallback={<Loading />}>
                  <current.Content study={loaded} />
                </Suspense>
              </Stack>
            </Tabs.Panel>
          </Tabs>
        )}
      </Loaded>
    </>
  );
}
