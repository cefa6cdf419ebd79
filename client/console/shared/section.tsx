import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  /** A second-level heading. */
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One card of a page. */
export function Section({ title, description, actions, children }: Props): ReactNode {
  return (
    <Paper component="section" withBorder p={{ base: 'md', sm: 'lg' }} miw={0}>
      <Stack>
        {title && (
          <Stack gap={4}>
            <Group justify="space-between" gap="sm">
              <Title order={2}>{title}</Title>
              {actions && <Group gap="xs">{actions}</Group>}
            </Group>
            {description && (
              <Text component="div" c="dimmed" size="sm" maw="85ch">
                {description}
              </Text>
            )}
          </Stack>
        )}
        {children}
      </Stack>
    </Paper>
  );
}
