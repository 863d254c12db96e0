import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { DissectScreen } from '../features/dissect/DissectScreen';
import { acceptUpdate, offline } from '../platform/updates';
import { path } from '../state/navigation';
import { campaignId, lostLog, rebuilt, storeFailure } from '../state/store';
import { isGm } from '../state/view';
import { diceWanted } from '../state/writing/real-dice';
import { Button } from '../ui/Button';
import { lazy } from '../ui/lazy';
import { Screen } from '../widgets/Screen';
import { Header } from './Header';
import { Navigation } from './Navigation';
import { HOME } from './tabs';
import './shell.css';

const RoutedScreen = lazy(async () => (await import('./screens')).RoutedScreen);
const RealDice = lazy(async () => (await import('./RealDice')).RealDice);
const StoreNews = lazy(async () => (await import('./StoreNews')).StoreNews);
const CrashScreen = lazy<{ error: unknown; inStorage: boolean }>(() =>
  import('../features/settings/CrashScreen').then(
    (loaded) => loaded.CrashScreen,
    () => NotLoaded,
  ),
);

/** Loads the other tabs ahead of the tap that opens them. */
export async function preloadScreens(): Promise<void> {
  await RoutedScreen.preload();
  await (await import('./screens')).preloadSyncAndPrep();
}

/** Even the crash screen cannot load: a download never finished, or WebKit has lost its network process. */
function NotLoaded(): VNode {
  const isCached = offline.value === 'ready';
  return (
    <Screen title={isCached ? 'This screen did not load' : 'Not on this phone yet'}>
      <p>
        {isCached
          ? 'It is on this phone, so a reload will open it, signal or not.'
          : 'This screen will open by itself once there is a signal. If it does not, reload.'}{' '}
        Your log is safe.
      </p>
      <Button look={isCached ? 'strong' : undefined} onClick={() => location.reload()}>
        Reload
      </Button>
    </Screen>
  );
}

export function App(): VNode {
  const [crash, recover] = useErrorBoundary();
  const route = path.value[0] || HOME;
  const place = `${campaignId.value}/${route}/${path.value.slice(1)}`;
  const failure = storeFailure.value ?? crash;

  useLayoutEffect(
    () => () => {
      scrollTo(0, 0);
      recover();
    },
    [place],
  );

  return (
    <>
      <Header />
      <main class={isGm() ? 'gm' : undefined}>
        {acceptUpdate.value && (
          <div class="update row spread">
            <p>A new version is ready.</p>
            <Button look="strong" onClick={acceptUpdate.value}>
              Update
            </Button>
          </div>
        )}
        {(lostLog.value !== undefined || rebuilt.value !== undefined) && <StoreNews />}
        {failure ? (
          <CrashScreen error={failure} inStorage={!!storeFailure.value} />
        ) : route === HOME ? (
          <DissectScreen key={place} />
        ) : (
          <RoutedScreen key={place} route={route} />
        )}
        {diceWanted.value && <RealDice />}
      </main>
      {!storeFailure.value && <Navigation route={route} />}
    </>
  );
}
