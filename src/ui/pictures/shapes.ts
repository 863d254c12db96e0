import { range } from '../../rules/arithmetic';

/** Solid colours, which get an ink outline as the dice do. */
type Fill = 'gold' | 'rose' | 'violet' | 'cyan' | 'green' | 'red' | 'bone' | 'steel' | 'iron' | 'ink';

/** `etch` goes on a fill. `rod`, `wire` and `ray` stand free, so they follow the theme. */
type Line = 'etch' | 'rod' | 'wire' | 'ray';

/** A paint, and the paths that take it. Later parts cover earlier ones. */
export type Part = [paint: Fill | Line, ...paths: string[]];

export type Point = [x: number, y: number];

/** On a 96-unit square, standing on a floor at 88. */
export interface Drawing {
  parts: Part[];
  /** Flames, sparks and beams: there only while it has power. */
  live: Part[];
  /** Where its casing cracks. */
  weakSpot: Point;
  /** Where the smoke gets out. */
  vent: Point;
}

function polygon(points: Point[]): string {
  return `M${points.map((point) => point.map((value) => value.toFixed(1)).join(' ')).join('L')}Z`;
}

/** Degrees run clockwise from twelve o'clock. */
function around(x: number, y: number, radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

export function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}h${width}v${height}h${-width}Z`;
}

export function disc(x: number, y: number, radius: number, upright = radius): string {
  const half = `a${radius} ${upright} 0 0 1`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

export function wedge(x: number, y: number, radius: number, from: number, to: number): string {
  return `M${x} ${y}L${around(x, y, radius, from)}A${radius} ${radius} 0 0 1 ${around(x, y, radius, to)}Z`;
}

/** From one point to another, with a radius at each end. */
export function tube([x1, y1]: Point, [x2, y2]: Point, first: number, last = first): string {
  const across = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return polygon([
    around(x1, y1, first, across),
    around(x2, y2, last, across),
    around(x2, y2, -last, across),
    around(x1, y1, -first, across),
  ]);
}

export function cog(x: number, y: number, radius: number, teeth = 8): string {
  const corners = range(0, 4 * teeth - 1);
  return polygon(corners.map((corner) => around(x, y, radius - (corner % 4 < 2 ? 0 : 3.5), (90 * corner) / teeth)));
}

export function spokes(x: number, y: number, from: number, to: number, count: number): string {
  const angles = range(1, count).map((spoke) => (360 * spoke) / count);
  return angles.map((angle) => `M${around(x, y, from, angle)}L${around(x, y, to, angle)}`).join('');
}

export function star(x: number, y: number, radius: number, points = 4, waist = 0.36): string {
  const corners = range(0, 2 * points - 1);
  return polygon(corners.map((corner) => around(x, y, corner % 2 ? radius * waist : radius, (180 * corner) / points)));
}

/** A path that is written in units of `size`, from a starting point. It must use no arcs. */
function stamp(outline: string): (x: number, y: number, size: number) => string {
  return (x, y, size) => `M${x} ${y}${outline.replace(/-?[\d.]+/g, (unit) => ` ${(Number(unit) * size).toFixed(1)}`)}Z`;
}

/** These two stand on their point, and are `size` tall. */
export const flame = stamp(
  'c-.5 0 -.55 -.4 -.34 -.66l.14 .18q-.04 -.32 .24 -.52q0 .26 .22 .46c.26 .24 .1 .54 -.26 .54',
);
export const drop = stamp('c-.5 0 -.45 -.5 0 -1c.45 .5 .5 1 0 1');

export const bolt = stamp('l-.42 .58h.28l-.12 .46l.5 -.62h-.3l.24 -.42');
export const puff = stamp('h-.6c-.55 0 -.55 -.7 -.05 -.68c0 -.62 .85 -.7 1 -.16c.7 -.2 .9 .84 .25 .84');

export function rivets(x: number, y: number, count: number, gap: number): string {
  return range(0, count - 1)
    .map((rivet) => disc(x + rivet * gap, y, 0.5))
    .join('');
}
