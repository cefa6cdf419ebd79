import type { Element, ElementContent, Nodes, Root } from 'hast';
import { align } from './align.ts';
import { countCodePoints } from './passages.ts';

const OPENING_FENCE = /^(```|~~~).*\n/;

/** A formula that remark-math has found, as a `var` element of the class `inline` or `block`. */
function formulaIn(node: Element): Element | undefined {
  const isBlock = node.tagName === 'pre';
  const code = isBlock ? node.children[0] : node;
  if (code?.type !== 'element' || !/math-(inline|display)/.test(String(code.properties.className))) return;
  return { ...code, tagName: 'var', properties: { className: [isBlock ? 'block' : 'inline'] } };
}

/**
 * A rehype plugin that wraps each run of text, and each formula, in a `data` element whose properties say
 * where in `source` it came from, in code points. A highlight on the screen thus names a passage as sent.
 */
export function traceToSource(source: string): (tree: Root) => void {
  let cursor = 0;
  let counted = { offset: 0, codePoints: 0 };

  function inCodePoints(offset: number): number {
    const from = offset < counted.offset ? { offset: 0, codePoints: 0 } : counted;
    counted = { offset, codePoints: from.codePoints + countCodePoints(source.slice(from.offset, offset)) };
    return counted.codePoints;
  }

  function wrap(start: number, end: number, child: ElementContent, isBlock = false): Element {
    cursor = end;
    const properties = { dataStart: inCodePoints(start), dataEnd: inCodePoints(end), isBlock };
    return { type: 'element', tagName: 'data', properties, children: [child] };
  }

  /** Some nodes have no position of their own; they follow the one before, and end with their parent. */
  function trace(node: Nodes, limit: number): Nodes[] {
    const start = node.position?.start.offset ?? cursor;
    const end = node.position?.end.offset ?? limit;
    cursor = start;
    if (node.type === 'element') {
      const formula = formulaIn(node);
      if (formula) return [wrap(start, end, formula, node.tagName === 'pre')];
      if (node.tagName === 'code') cursor += OPENING_FENCE.exec(source.slice(start, end))?.[0].length ?? 0;
    }
    if ('children' in node) {
      Object.assign(node, { children: node.children.flatMap((child) => trace(child, end)) });
      if (node.position) cursor = end;
      return [node];
    }
    const isLayout = !('value' in node) || (!node.position && node.value === '\n');
    const runs = isLayout ? null : align(node.value, source, start, end);
    return runs?.map((run) => wrap(run.start, run.end, { type: 'text', value: run.text })) ?? [node];
  }

  return (tree) => void trace(tree, source.length);
}
