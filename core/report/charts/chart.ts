import type { PlotOptions } from '@observablehq/plot';
import type { Figure } from '../../stats/figure.ts';
import type { Target } from '../target.ts';

/** Gives the address at which a mark's judgments can be seen. */
export type LinkTo = (target: Target) => string | undefined;

export interface Chart {
  /** Safe as a file name. */
  id: string;
  title: string;
  /** How to read it. */
  caption: string;
  /** What to give to `Plot.plot`, for a width in pixels. With `linkTo`, the marks are links. */
  plot(width: number, linkTo?: LinkTo): PlotOptions;
}

/** One figure in a chart. Each mark's datum has these fields. */
export interface Point {
  label: string;
  figure: Figure;
  target?: Target;
  /** Drawn in grey, as something to compare the others with. */
  aside?: boolean;
}

/** Each shows on white and on near-black. Text takes the colour of the page. */
export const COLOURS = { main: '#2f7ed8', aside: '#868e96', band: '#2f9e6e', reference: '#d9730d' };

export const FONT_SIZE = 13;

/** What the options of every chart share. */
export function frame(title: string, width: number, height: number): PlotOptions {
  return { width, height, ariaLabel: title, style: { fontSize: `${FONT_SIZE}px` } };
}

export const colourOf = ({ aside }: Point): string => (aside ? COLOURS.aside : COLOURS.main);

/** The channel that makes a mark a link. */
export function linked(linkTo?: LinkTo): { href?: (point: Point) => string | undefined } {
  return linkTo ? { href: ({ target }) => target && linkTo(target) } : {};
}

export const percentTick = (share: number): string => `${Math.round(share * 100)}%`;
