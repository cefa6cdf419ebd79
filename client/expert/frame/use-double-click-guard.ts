import { useRef, type MouseEvent } from 'react';

export const DOUBLE_CLICK_MS = 500;
const SAME_SPOT_PX = 20;

/**
 * A handler that swallows the second half of a double click or tap whose first half changed the screen,
 * since it would land on whatever came to lie there. Back and Next may still be clicked in quick succession.
 */
export function useDoubleClickGuard(): (event: MouseEvent) => void {
  const previous = useRef<{ target: Element; x: number; y: number; time: number }>(null);

  return (event) => {
    const { clientX: x, clientY: y, timeStamp: time, detail, target } = event;
    const isByKeyboard = detail === 0;
    if (isByKeyboard || !(target instanceof Element)) return;
    const first = previous.current;
    const isEcho =
      first?.target.isConnected === false &&
      (detail > 1 || time - first.time < DOUBLE_CLICK_MS) &&
      Math.hypot(x - first.x, y - first.y) < SAME_SPOT_PX;
    if (isEcho && !target.closest('nav')) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      previous.current = { target, x, y, time };
    }
  };
}
