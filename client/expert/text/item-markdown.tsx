import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import type { ReactNode } from 'react';
import Markdown, { type Components, type ExtraProps, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { traceToSource } from './trace.ts';
import { Word, Words } from './words.tsx';

/** An item's headings are no part of the page's outline. */
const heading: Components['h1'] = ({ children }) => <p className="heading">{children}</p>;

/** Draws what `traceToSource` has wrapped. */
function Traced({ node, children }: ExtraProps & { children?: ReactNode }): ReactNode {
  const { dataStart, dataEnd, isBlock } = node?.properties ?? {};
  const passage = { start: Number(dataStart), end: Number(dataEnd) };
  if (typeof children === 'string') return <Words text={children} {...passage} />;
  const word = <Word passage={passage}>{children}</Word>;
  return isBlock ? (
    <div className="scrolls" tabIndex={0}>
      {word}
    </div>
  ) : (
    word
  );
}

/** Nothing is fetched for an item, and its raw HTML stays text. */
const PARTS: Components = {
  img: ({ alt }) => `[${alt}]`,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  // A wide table scrolls, which the keyboard can do only where it can put its focus.
  table: ({ children }) => (
    <table className="scrolls" tabIndex={0}>
      {children}
    </table>
  ),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, heading])),
  // A link is shown but leads nowhere: following it would be looking things up, and would tell its owner.
  a: ({ href, children }) => (
    <span className="link" title={href}>
      {children}
    </span>
  ),
  data: Traced,
};

/** A remark plugin without which `**电池。**温度` keeps its stars, having no space after them. */
function chineseEmphasis(this: { data(): object }): void {
  const data: { micromarkExtensions?: unknown[] } = this.data();
  (data.micromarkExtensions ??= []).push(cjkFriendlyExtension());
}

/** Further syntax, and what draws it. */
export interface Extension {
  syntax: NonNullable<Options['remarkPlugins']>;
  parts: Components;
}

export default function ItemMarkdown({
  text,
  extension,
}: {
  text: string;
  extension?: Extension;
}): ReactNode {
  return (
    <Markdown
      // One tilde mostly means "about".
      remarkPlugins={[[remarkGfm, { singleTilde: false }], chineseEmphasis, ...(extension?.syntax ?? [])]}
      rehypePlugins={[[traceToSource, text]]}
      components={{ ...PARTS, ...extension?.parts }}
    >
      {text}
    </Markdown>
  );
}
