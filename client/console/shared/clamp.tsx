import { Anchor } from '@mantine/core';
import { useDisclosure, useElementSize } from '@mantine/hooks';
import type { ReactNode } from 'react';

/** Shows the top of something long, and the rest on request. Mantine's Spoiler would make each one a landmark. */
export function Clamp({ height: most, children }: { height: number; children: ReactNode }): ReactNode {
  const { ref, height } = useElementSize<HTMLDivElement>();
  const [isOpen, { toggle }] = useDisclosure();
  return (
    <div>
      <div style={{ maxHeight: isOpen ? undefined : most, overflow: 'hidden' }}>
        <div ref={ref}>{children}</div>
      </div>
      {height > most && (
        <Anchor component="button" type="button" size="sm" py={2} aria-expanded={isOpen} onClick={toggle}>
          {isOpen ? 'Show less' : 'Show all'}
        </Anchor>
      )}
    </div>
  );
}
