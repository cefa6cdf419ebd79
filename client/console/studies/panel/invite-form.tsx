import { Button, Group, NumberInput, SegmentedControl, Stack, Text, Textarea } from '@mantine/core';
import { useMemo, useState, type ReactNode } from 'react';
import { z } from 'zod';
import { counted } from '../../../../core/format.ts';
import { LIMITS } from '../../../../core/limits.ts';
import { someNames } from '../../../../core/stats/wording.ts';
import { parseInvitees, type InviteeList } from '../../../../core/study/invitee-list.ts';
import { Invitation } from '../../../../core/study/panel.ts';
import type { InvitationRequest } from '../../../../core/study/requests.ts';
import { api } from '../../api/client.ts';
import { useAct } from '../../api/hooks.ts';
import { DataTable } from '../../shared/data-table.tsx';
import { Warnings } from '../../shared/notice.tsx';
import { ErrorAlert } from '../../shared/states.tsx';
import { studyPath } from '../api.ts';
import { Paged } from '../paged.tsx';
import type { TabProps } from '../tabs.ts';

const Invited = z.object({ experts: z.array(Invitation) });

const WAYS = [
  { value: 'count', label: 'By count' },
  { value: 'list', label: 'From a list' },
];

function Understood({
  list: { invitees, repeats },
  known,
}: {
  list: InviteeList;
  known: ReadonlySet<string>;
}): ReactNode {
  const again = invitees.flatMap(({ contact }) =>
    contact && known.has(contact.toLowerCase()) ? [contact] : [],
  );
  if (invitees.length === 0) return null;
  return (
    <>
      <Paged rows={invitees} size={8}>
        {(rows) => (
          <DataTable
            label="How the list was read"
            rows={rows}
            rowKey={(_, index) => index}
            columns={[
              { title: 'Name', cell: ({ name }) => name },
              { title: 'Contact', cell: ({ contact }) => contact },
            ]}
          />
        )}
      </Paged>
      <Warnings
        warnings={[
          repeats.length > 0 && `Listed twice, and invited once: ${someNames(repeats)}.`,
          again.length > 0 &&
            `Invited already: ${someNames(again)}. Each would get a second deck, so remove them here. For a lost link, make a further one.`,
        ].filter((warning) => warning !== false)}
      />
    </>
  );
}

interface Props extends TabProps {
  /** The contacts of those who are invited already, in lower case. */
  known: ReadonlySet<string>;
  onInvited: (invitations: Invitation[]) => void;
}

export function InviteForm({ study, known, onInvited }: Props): ReactNode {
  const [way, setWay] = useState('count');
  const [count, setCount] = useState<number | string>(
    Math.min(LIMITS.invitationsAtOnce, Math.max(1, study.experts.planned - study.experts.invited)),
  );
  const [pasted, setPasted] = useState('');
  const list = useMemo(() => parseInvitees(pasted), [pasted]);
  const invite = useAct(
    (request: InvitationRequest) => api('POST', `${studyPath(study.name)}/experts`, Invited, request),
    {
      onSuccess: ({ experts }) => onInvited(experts),
    },
  );
  const size = way === 'count' ? Number(count) : list.invitees.length;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        invite.mutate(way === 'count' ? { count: size } : { invitees: list.invitees });
      }}
    >
      <Stack>
        <SegmentedControl aria-label="How to invite" data={WAYS} value={way} onChange={setWay} />
        {way === 'count' ? (
          <NumberInput
            label="How many"
            description={`The design plans for ${counted(study.experts.planned, 'expert')}. An unused link does no harm.`}
            min={1}
            max={LIMITS.invitationsAtOnce}
            allowDecimal={false}
            allowNegative={false}
            hideControls
            value={count}
            onChange={setCount}
            data-autofocus
          />
        ) : (
          <>
            <Textarea
              label="Names and addresses"
              description="Paste rows from a spreadsheet, the recipients of a mail, or one person a line. Only coordinators see them, and no export holds them."
              autosize
              minRows={4}
              maxRows={8}
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
            />
            <Understood list={list} known={known} />
          </>
        )}
        <ErrorAlert error={invite.error} />
        <Group justify="space-between" gap="xs">
          <Text size="sm" c="dimmed">
            blindread sends no mail: you hand out the links.
          </Text>
          <Button type="submit" disabled={size === 0} loading={invite.isPending}>
            Make {counted(size, 'link')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
