import './ui/index.css';
// The browser offers to install only once, and may do so before the rest has loaded.
import './platform/install';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { ignoreGhostTaps, noteResultShown } from './platform/ghost-taps';
import { isNewlyReady, offline, superseded, watchOffline } from './platform/updates';
import { keepAwake } from './platform/wake-lock';
import { App, preloadScreens } from './shell/App';
import { afterStart } from './state/after-start';
import { notify, tasksRunning } from './state/notices';
import { setting } from './state/settings';
import { revision } from './state/store';
import { isolateText } from './ui/isolation';

const NOT_READY = 'Not ready for offline use. Keep Bismuth open with a signal, and it will finish.';

isolateText();
render(<App />, document.body);
ignoreGhostTaps();
revision.subscribe(noteResultShown);

effect(() => (setting('keepAwake') ? keepAwake() : undefined));

// Drafts and open sheets survive a reload. A roll in progress would not, so it finishes first.
effect(() => {
  if (superseded.value && tasksRunning.value === 0) location.reload();
});

effect(() => {
  if (isNewlyReady()) notify({ text: 'Ready for offline use.' });
  if (offline.value === 'incomplete') notify({ text: NOT_READY, problem: true });
});

void afterStart.then(() => watchOffline(Promise.allSettled([preloadScreens(), import('./platform/keyboard')])));
