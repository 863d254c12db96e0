import './ui/index.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { ignoreGhostTaps, noteResultShown } from './platform/ghost-taps';
import { superseded, watchForUpdates } from './platform/updates';
import { keepAwake } from './platform/wake-lock';
import { App } from './shell/App';
import { preloadTabs } from './shell/routes';
import { notify, tasksRunning } from './state/notices';
import { setting } from './state/settings';
import { revision } from './state/store';

const START_GRACE_MS = 1000;

render(<App />, document.body);
ignoreGhostTaps();
revision.subscribe(noteResultShown);

effect(() => (setting('keepAwake') ? keepAwake() : undefined));

// Drafts and open sheets survive a reload. A roll in progress would not, so it finishes first.
effect(() => {
  if (superseded.value && tasksRunning.value === 0) location.reload();
});

// A first visit has to be cached at once. Later, updates and the other tabs can wait until the screen is up.
setTimeout(
  () => Promise.all([watchForUpdates(() => notify({ text: 'Ready for offline use.' })), preloadTabs()]),
  navigator.serviceWorker?.controller ? START_GRACE_MS : 0,
);
