import { computed } from '@preact/signals';
import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ClimbScreen, readClimbTab } from '../features/climb/ClimbScreen';
import { LogScreen, readLogTab } from '../features/log/LogScreen';
import { MachineScreen } from '../features/machines/MachineScreen';
import { MachinesScreen, readMachinesTab } from '../features/machines/MachinesScreen';
import { PartyScreen, readPartyTab } from '../features/party/PartyScreen';
import { TrayScreen } from '../features/tray/TrayScreen';
import { readAhead } from '../state/reading/query';
import { isGm, scope, seating } from '../state/view';
import { lazy } from '../ui/lazy';
import { HOME } from './tabs';

const loadPrep = () => import('../features/prep/PrepScreen');
const PrepScreen = lazy(async () => (await loadPrep()).PrepScreen);
const loadSync = () => import('../features/sync/SyncScreen');
const SyncScreen = lazy(async () => (await loadSync()).SyncScreen);

/** By the first segment of the path. The tabs load with this file, and the rest on demand. */
const SCREENS = new Map<string, ComponentType<object>>([
  ['guide', lazy(async () => (await import('../features/dissect/GuideScreen')).GuideScreen)],
  ['climb', ClimbScreen],
  ['machines', MachinesScreen],
  ['machine', MachineScreen],
  ['party', PartyScreen],
  ['log', LogScreen],
  ['recap', lazy(async () => (await import('../features/log/RecapScreen')).RecapScreen)],
  ['sync', SyncScreen],
  ['game', lazy(async () => (await import('../features/sync/GameScreen')).GameScreen)],
  ['prep', PrepScreen],
  ['paste', lazy(async () => (await import('../features/prep/PasteScreen')).PasteScreen)],
  ['dice', TrayScreen],
  ['tables', lazy(async () => (await import('../features/tables/TablesScreen')).TablesScreen)],
  ['table', lazy(async () => (await import('../features/tables/TableScreen')).TableScreen)],
  ['rules', lazy(async () => (await import('../features/reference/ReferenceScreen')).ReferenceScreen)],
  ['house', lazy(async () => (await import('../features/reference/HouseScreen')).HouseScreen)],
  ['more', lazy(async () => (await import('../features/settings/MoreScreen')).MoreScreen)],
  ['campaigns', lazy(async () => (await import('../features/settings/CampaignsScreen')).CampaignsScreen)],
  ['check', lazy(async () => (await import('../features/settings/CheckScreen')).CheckScreen)],
  ['backup', lazy(async () => (await import('../features/settings/BackupScreen')).BackupScreen)],
]);

function Unknown(): null {
  useLayoutEffect(() => location.replace(`#/${HOME}`), []);
  return null;
}

export function RoutedScreen({ route }: { route: string }): VNode {
  const Screen = SCREENS.get(route) ?? Unknown;
  return <Screen />;
}

/** One at a time, so that a tap waits behind one at most. */
async function readTabsAhead(withPrep: boolean): Promise<void> {
  if (withPrep) {
    await PrepScreen.preload();
    await readAhead((await loadPrep()).readPrepTab);
  }
  for (const query of [readClimbTab, readMachinesTab, readLogTab, readPartyTab]) await readAhead(query);
  if (seating().game) (await loadSync()).readyEncoder();
}

/** Readies whatever is one tap away: in each campaign and view, and whenever the app comes back to the front. */
export async function keepTabsReady(): Promise<void> {
  // A screen that cannot load says so when it is opened.
  const ready = (): void => void readTabsAhead(isGm()).catch(() => undefined);
  computed(scope).subscribe(ready);
  document.addEventListener('visibilitychange', () => document.hidden || ready());
  await Promise.all([SyncScreen.preload(), isGm() && PrepScreen.preload()]);
}
