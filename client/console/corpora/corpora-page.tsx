import type { ReactNode } from 'react';
import { CorpusList } from '../../../core/corpus/summary.ts';
import { formatCount } from '../../../core/format.ts';
import { useApi } from '../api/hooks.ts';
import { DataTable } from '../shared/data-table.tsx';
import { PageHeader } from '../shared/page-header.tsx';
import { Section } from '../shared/section.tsx';
import { Empty, Loaded } from '../shared/states.tsx';

export function CorporaPage(): ReactNode {
  return (
    <>
      <PageHeader
        title="Corpora"
        description="A corpus is a set of questions with answers by people and by AI. A study draws its sample from one."
      />
      <Loaded query={useApi('/corpora', CorpusList)}>
        {({ corpora }) =>
          corpora.length === 0 ? (
            <Empty title="No corpus yet" />
          ) : (
            <Section>
              <DataTable
                label="Corpora"
                rows={corpora}
                rowKey={({ name }) => name}
                columns={[
                  { title: 'Name', cell: ({ name }) => name },
                  { title: 'AI', kind: 'number', cell: ({ ai }) => formatCount(ai) },
                  { title: 'Human', kind: 'number', cell: ({ human }) => formatCount(human) },
                ]}
              />
            </Section>
          )
        }
      </Loaded>
    </>
  );
}
