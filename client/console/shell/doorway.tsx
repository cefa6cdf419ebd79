import { Container, Paper, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { PageHeader } from '../shared/page-header.tsx';
import { Brand } from './brand.tsx';
import { DemoNotice } from './demo-notice.tsx';

/** The frame of the pages that come before a sign-in. */
export function Doorway({
  title,
  description,
  children,
}: {
  title: string;
  description?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <Container component="main" size={460} pt="10vh" pb="xl">
      <Stack gap="lg">
        <Brand />
        <Paper withBorder p={{ base: 'lg', xs: 'xl' }}>
          <Stack>
            <PageHeader title={title} description={description} />
            {children}
          </Stack>
        </Paper>
        <DemoNotice />
      </Stack>
    </Container>
  );
}
