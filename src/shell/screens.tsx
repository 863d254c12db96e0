import type { ComponentType, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ClimbScreen } from '../features/climb/ClimbScreen';
import { LogScreen } from '../features/log/LogScreen';
import { MachineScreen } from '../features/machines/MachineScreen';
import { MachinesScreen } from '../features/machines/MachinesScreen';
import { PartyScreen } from '../features/party/PartyScreen';
import { TrayScreen } from '../features/tray/TrayScreen';
import { lazy } from '../ui/lazy';
import { HOME } from './tabs';

const PrepScreen = lazy(async () => (await import('../features/prep/PrepScreen')).PrepScreen);
const SyncScreen = lazy(async () => (await import('../features/sync/SyncScreen')).SyncScreen);

/** By the first segment of the path. The tabs load with this file, and the rest on demand. */
const SCREENS = new Map<string, ComponentType<object>>([
  ['guide', lazy(async () => (await import('../features/dissect/guide/GuideScreen')).GuideScreen)],
  ['climb', ClimbScreen],
  ['machines', MachinesScreen],
  ['machine', MachineScreen],
  ['party', PartyScreen],
  ['log', LogScreen],
  ['recap', lazy(async () => (await import('../features/log/RecapScreen')).RecapScreen)],
  ['sync', SyncScreen],
  ['game', lazy(async () => (await import('../features/sync/game/GameScreen')).GameScreen)],
  ['prep', PrepScreen],
  ['paste', lazy(async () => (await import('../features/prep/paste/PasteScreen')).PasteScreen)],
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

/** These are one tap away, but have files of their own. */
export function preloadSyncAndPrep(): Promise<unknown> {
  return Promise.all([SyncScreen.preload(), PrepScreen.preload()]);
}
