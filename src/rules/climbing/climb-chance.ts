import { clamp, sum } from '../arithmetic';
import { HEAVY_LOAD } from '../carrying';
import type { House } from '../house';

export const ROUTE_KINDS = ['climb', 'tunnel', 'pipe'] as const;
export type RouteKind = (typeof ROUTE_KINDS)[number];

export const SKILL_LEVELS = ['none', 'related', 'exact'] as const;
type SkillLevel = (typeof SKILL_LEVELS)[number];

export type Feat = 'climb' | 'crawl';
export const FEATS: Record<RouteKind, Feat[]> = { climb: ['climb'], tunnel: ['crawl'], pipe: ['climb', 'crawl'] };

const STRONG_SCORE = 15;

export interface ChanceLine {
  label: string;
  value: number;
  /** From a key with a place, so it is worked out again whenever the check is. */
  placed?: boolean;
}

export interface Circumstances {
  kind: RouteKind;
  poor: boolean;
  line: boolean;
  studied: boolean;
  dark: boolean;
  hostile: boolean;
  str: number;
  dex: number;
  climbSkill: SkillLevel;
  crawlSkill: SkillLevel;
  slots: number;
  handFull: boolean;
  modifiers: ChanceLine[];
}

/** In 6. Null where the route does not call for that feat. */
export type Chances = Record<Feat, number | null>;

function chanceLines(given: Circumstances, feat: Feat): ChanceLine[] {
  const [ability, score, skill, exactSkill] =
    feat === 'climb'
      ? (['STR', given.str, given.climbSkill, 'Climbing'] as const)
      : (['DEX', given.dex, given.crawlSkill, 'Going Through Tunnels'] as const);
  const lines: [applies: boolean, label: string, value: number][] = [
    [!given.poor, 'Base', 4],
    [given.poor, 'Poor base', 2],
    [given.line, 'Line set', 1],
    [score >= STRONG_SCORE, `${ability} ${score}`, 1],
    [skill === 'related', 'Related skill', 1],
    [skill === 'exact', exactSkill, 2],
    [given.studied, 'Studied', 1],
    [given.slots >= HEAVY_LOAD, `${given.slots} slots filled`, -1],
    [given.handFull, 'Hand full', -1],
    [given.dark, 'Darkness', -1],
    [given.hostile, 'Hostile route', -1],
  ];
  const standard = lines.filter(([applies]) => applies).map(([, label, value]) => ({ label, value }));
  return [...standard, ...given.modifiers];
}

/** Empty where the route does not call for that feat. */
export function linesFor(given: Circumstances): Record<Feat, ChanceLine[]> {
  const linesAt = (feat: Feat): ChanceLine[] => (FEATS[given.kind].includes(feat) ? chanceLines(given, feat) : []);
  return { climb: linesAt('climb'), crawl: linesAt('crawl') };
}

export function chancesFrom(lines: Record<Feat, ChanceLine[]>, { extremes }: { extremes?: string }): Chances {
  const margin = extremes === 'certain' ? 0 : 1;
  const chanceAt = (feat: Feat): number | null =>
    lines[feat].length > 0 ? clamp(sum(lines[feat].map((line) => line.value)), margin, 6 - margin) : null;
  return { climb: chanceAt('climb'), crawl: chanceAt('crawl') };
}

export function chancesFor(given: Circumstances, house: House): Chances {
  return chancesFrom(linesFor(given), house);
}

/** The highest face that passes every chance the route calls for. */
export function passingFace({ climb, crawl }: Chances): number {
  return Math.min(climb ?? 6, crawl ?? 6);
}

const REMEDIES = {
  slots: { slots: HEAVY_LOAD - 1 },
  studied: { studied: true },
  handFull: { handFull: false },
  dark: { dark: false },
  line: { line: true },
} satisfies Record<string, Partial<Circumstances>>;

export interface Help {
  remedy: keyof typeof REMEDIES;
  from: number;
  to: number;
}

/** The single changes that would raise the chance of getting through. */
export function whatWouldHelp(given: Circumstances, house: House): Help[] {
  const from = passingFace(chancesFor(given, house));
  return (Object.keys(REMEDIES) as Help['remedy'][])
    .map((remedy) => ({ remedy, from, to: passingFace(chancesFor({ ...given, ...REMEDIES[remedy] }, house)) }))
    .filter((help) => help.to > from);
}
