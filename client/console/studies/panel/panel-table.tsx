import { Badge, Button, Group, Text, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { FLAG_NAMES, STATE_NAMES, type PanelState } from '../../../../core/study/panel.ts';
import type { PanelMember } from '../../../../core/study/requests.ts';
import { DataTable, type Column } from '../../shared/data-table.tsx';
import { Time } from '../../shared/time.tsx';
import { Paged } from '../paged.tsx';
import { CountedBar } from '../progress/bar.tsx';

/** More experts than these get a search field. */
const FEW = 20;

const COLORS: Partial<Record<PanelState, string>> = { judging: 'blue', idle: 'yellow', done: 'green' };

const COLUMNS: Column<PanelMember>[] = [
  {
    title: 'Expert',
    cell: ({ id, name, contact }) => (
      <>
        <Text inherit fw={500} style={name ? undefined : { whiteSpace: 'nowrap' }}>
          {name ?? id}
        </Text>
        <Text size="xs" c="dimmed">
          {[name && id, contact].filter(Boolean).join(' · ')}
        </Text>
      </>
    ),
  },
  {
    title: 'State',
    cell: ({ state, flags, excluded }) => (
      <Group gap={4}>
        <Badge color={COLORS[state] ?? 'gray'}>{STATE_NAMES[state]}</Badge>
        {flags.map((flag) => (
          <Badge key={flag} color="red">
            {FLAG_NAMES[flag]}
          </Badge>
        ))}
        {excluded && <Badge color="gray">excluded</Badge>}
      </Group>
    ),
  },
  { title: 'Trials', cell: ({ done, total }) => total > 0 && <CountedBar done={done} total={total} /> },
  { title: 'Minutes', kind: 'number', minor: true, cell: ({ minutes }) => minutes?.toFixed(1) },
  {
    title: 'Last active',
    kind: 'number',
    minor: true,
    cell: ({ activeAt }) => activeAt && <Time at={activeAt} />,
  },
];

function textOf({ id, name, contact, state, flags }: PanelMember): string {
  return [id, name, contact, STATE_NAMES[state], ...flags.map((flag) => FLAG_NAMES[flag])]
    .join('\n')
    .toLowerCase();
}

/** One row for each expert. Without `onLinks`, as for a reviewer, the rows have no button. */
export function PanelTable({
  experts,
  onLinks,
}: {
  experts: PanelMember[];
  onLinks?: (id: string) => void;
}): ReactNode {
  const [search, setSearch] = useState('');
  const found = experts.filter((expert) => textOf(expert).includes(search.trim().toLowerCase()));
  const links: Column<PanelMember> = {
    title: 'Links',
    kind: 'actions',
    cell: ({ id, name }) => (
      <Button variant="default" size="xs" aria-label={`Links of ${name ?? id}`} onClick={() => onLinks?.(id)}>
        Links
      </Button>
    ),
  };
  return (
    <>
      {experts.length > FEW && (
        <TextInput
          type="search"
          aria-label="Find an expert"
          placeholder="Find by name, pseudonym, state or flag"
          maw={360}
          leftSection={<IconSearch size={16} />}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Paged rows={found}>
        {(rows) => (
          <DataTable
            label="Experts"
            rows={rows}
            rowKey={({ id }) => id}
            columns={[...COLUMNS, Boolean(onLinks) && links]}
          />
        )}
      </Paged>
      {found.length === 0 && (
        <Text c="dimmed" size="sm" role="status">
          No expert matches that.
        </Text>
      )}
    </>
  );
}
