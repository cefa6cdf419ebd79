import { Component, type ReactNode } from 'react';

/** Shows `fallback` in place of a blank page, as when a script that is loaded on demand does not arrive. */
export class Boundary extends Component<{ fallback: ReactNode; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.fallback : this.props.children;
  }
}
