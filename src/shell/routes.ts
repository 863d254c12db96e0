import { effect } from '@preact/signals';
import { Cog, type IconNode, Map as MapIcon, Mountain, ScrollText, Users, Wrench } from 'lucide';
import type { ComponentType } from 'preact';
import { DissectScreen } from '../features/dissect/DissectScreen';
import { isGm } from '../state/view';
import { lazy } from '../ui/lazy';

type ScreenComponent = ComponentType<object> & { preload?: () => Promise<unknown> };

export const HOME = 'dissect';

/** By the first segment of the path. Only the first screen is in the start bundle. */
export const SCREENS = new Map<string, ScreenComponent>([
  [HOME, DissectScreen],
  ['guide', lazy(async () => (await import('../features/dissect/GuideScreen')).GuideScreen)],
  ['climb', lazy(async () => (await import('../features/climb/ClimbScreen')).ClimbScreen)],
  ['machines', lazy(async () => (await import('../features/machines/MachinesScreen')).MachinesScreen)],
  ['machine', lazy(async () => (await import('../features/machines/MachineScreen')).MachineScreen)],
  ['party', lazy(async () => (await import('../features/party/PartyScreen')).PartyScreen)],
  ['log', lazy(async () => (await import('../features/log/LogScreen')).LogScreen)],
  ['recap', lazy(async () => (await import('../features/log/RecapScreen')).RecapScreen)],
  ['sync', lazy(async () => (await import('../features/sync/SyncScreen')).SyncScreen)],
  ['game', lazy(async () => (await import('../features/sync/GameScreen')).GameScreen)],
  ['prep', lazy(async () => (await import('../features/prep/PrepScreen')).PrepScreen)],
  ['paste', lazy(async () => (await import('../features/prep/PasteScreen')).PasteScreen)],
  ['dice', lazy(async () => (await import('../features/tray/TrayScreen')).TrayScreen)],
  ['tables', lazy(async () => (await import('../features/tables/TablesScreen')).TablesScreen)],
  ['table', lazy(async () => (await import('../features/tables/TableScreen')).TableScreen)],
  ['rules', lazy(async () => (await import('../features/reference/ReferenceScreen')).ReferenceScreen)],
  ['house', lazy(async () => (await import('../features/reference/HouseScreen')).HouseScreen)],
  ['more', lazy(async () => (await import('../features/settings/MoreScreen')).MoreScreen)],
  ['campaigns', lazy(async () => (await import('../features/settings/CampaignsScreen')).CampaignsScreen)],
  ['check', lazy(async () => (await import('../features/settings/CheckScreen')).CheckScreen)],
  ['backup', lazy(async () => (await import('../features/settings/BackupScreen')).BackupScreen)],
]);

export interface Tab {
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

/** Loads screens ahead of the tap that opens them. One that fails says so when it is opened. */
function preload(...routes: string[]): Promise<unknown> {
  return Promise.allSettled(routes.map((route) => SCREENS.get(route)?.preload?.()));
}

/** Whatever is one tap from the first screen: the tabs first, and Prep once its tab shows. */
export async function preloadScreens(): Promise<void> {
  await preload(...TABS.map(({ routes }) => routes[0]), 'machine', 'dice');
  effect(() => void (isGm() && preload('prep')));
  await preload('sync');
}
