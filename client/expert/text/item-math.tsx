import katex from 'katex';
import 'katex/dist/katex.min.css';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import remarkMath from 'remark-math';
import ItemMarkdown, { type Extension } from './item-markdown.tsx';

/** KaTeX builds the elements itself: as HTML text, its inline styles would break the content security policy. */
function Formula({ className, children }: { className?: string; children?: ReactNode }): ReactNode {
  const place = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!place.current || typeof children !== 'string') return;
    const displayMode = className === 'block';
    // A formula that cannot be read is shown as written, in no colour that would mark its answer out.
    katex.render(children, place.current, {
      displayMode,
      throwOnError: false,
      errorColor: 'inherit',
      strict: false,
      maxSize: 20,
    });
  }, [className, children]);
  return <span ref={place} />;
}

const MATH: Extension = { syntax: [remarkMath], parts: { var: Formula } };

export default function ItemMath({ text }: { text: string }): ReactNode {
  return <ItemMarkdown text={text} extension={MATH} />;
}
