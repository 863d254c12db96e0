import { Cog, type IconNode, Map as MapIcon, Mountain, ScrollText, Users, Wrench } from 'lucide';

export const HOME = 'dissect';

interface Tab {
  label: string;
  icon: IconNode;
  /** Its own route first, then those that belong under it. */
  routes: [string, ...string[]];
}

export const TABS: Tab[] = [
  { label: 'Dissect', icon: Wrench, routes: [HOME, 'guide'] },
  { label: 'Climb', icon: Mountain, routes: ['climb'] },
  { label: 'Machines', icon: Cog, routes: ['machines', 'machine'] },
  { label: 'Party', icon: Users, routes: ['party'] },
  { label: 'Log', icon: ScrollText, routes: ['log', 'recap'] },
];

/** After the others, and only in GM view. */
export const PREP_TAB: Tab = { label: 'Prep', icon: MapIcon, routes: ['prep', 'paste'] };
