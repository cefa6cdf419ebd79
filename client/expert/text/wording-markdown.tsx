import { micromark } from 'micromark';
import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { useMemo, type ReactNode } from 'react';

// Any study may have Markdown instructions, so they take only the parser that react-markdown is built on:
// the whole of it would put a plain-text study over its script budget.

/** Safe to put in the page: micromark escapes raw HTML, and a template fetches nothing while it is edited. */
function toHtml(markdown: string): string {
  const template = document.createElement('template');
  template.innerHTML = micromark(markdown, {
    extensions: [gfm(), cjkFriendlyExtension()],
    htmlExtensions: [gfmHtml()],
  });
  const { content } = template;
  for (const image of content.querySelectorAll('img')) image.replaceWith(`[${image.alt}]`);
  for (const box of content.querySelectorAll('input')) box.replaceWith(box.checked ? '☑' : '☐');
  for (const heading of content.querySelectorAll('h1')) heading.ariaLevel = '2';
  for (const table of content.querySelectorAll('table'))
    Object.assign(table, { className: 'scrolls', tabIndex: 0 });
  for (const link of content.querySelectorAll('a')) {
    // Only links that lead elsewhere: one to a part of this page would replace the #TOKEN in its address.
    const leadsElsewhere = /^(https?|mailto):/i.test(link.getAttribute('href') ?? '');
    if (leadsElsewhere) Object.assign(link, { target: '_blank', rel: 'noreferrer' });
    else link.replaceWith(...link.childNodes);
  }
  return template.innerHTML;
}

export default function WordingMarkdown({ text }: { text: string }): ReactNode {
  const html = useMemo(() => ({ __html: toHtml(text) }), [text]);
  return <div className="reading markdown" dir="auto" dangerouslySetInnerHTML={html} />;
}
