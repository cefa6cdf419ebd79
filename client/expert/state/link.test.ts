import { expect, it } from 'vitest';
import { readLink } from './link.ts';

const read = (end: string) => readLink(new URL(`http://study.example/turing/judge${end}`));

it.each([
  '?PID=p%401&S=s#join=abc',
  '#join=abc?PID=p%401&S=s',
  '#join=abc&S=s&PID=p@1',
  '?S=s#join=abc&PID=p@1',
  '?PID={{%PID%}}&S=#join=abc?PID=p@1&S=s',
])('finds the token and the parameters in %s', (end) => {
  const { token, isOpen, parameter } = read(end);
  expect([token, isOpen, parameter('PID'), parameter('S'), parameter('other')]).toEqual([
    'abc',
    true,
    'p@1',
    's',
    null,
  ]);
});

it("keeps what a platform has added out of an expert's own token", () => {
  expect(read('#abc?PID=p1')).toMatchObject({ token: 'abc', isOpen: false });
});
