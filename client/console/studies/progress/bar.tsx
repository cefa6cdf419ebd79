import { Group, Progress, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../../../core/format.ts';
import { Stat } from '../../shared/figure.tsx';

interface Share {
  done: number;
  total: number;
}

export const outOf = ({ done, total }: Share): string => `${formatCount(done)} of ${formatCount(total)}`;

/** For the eye only: the numbers always stand beside it. */
export function Bar({ done, total, w }: Share & { w?: number }): ReactNode {
  return <Progress aria-hidden value={total > 0 ? Math.min(100, (100 * done) / total) : 0} size={6} w={w} />;
}

/** A count and its bar, for a table's cell. */
export function CountedBar(share: Share): ReactNode {
  return (
    <Group gap={0} style={{ columnGap: 12, whiteSpace: 'nowrap' }}>
      <Bar {...share} w={72} />
      {outOf(share)}
    </Group>
  );
}

/** A large count over its bar. */
export function Meter({ label, note, ...share }: Share & { label: string; note: string }): ReactNode {
  return (
    <Stat
      label={label}
      value={outOf(share)}
      note={
        <Stack gap={6} mt={4}>
          <Bar {...share} />
          {note}
        </Stack>
      }
    />
  );
}
