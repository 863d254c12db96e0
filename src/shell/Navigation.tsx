import type { VNode } from 'preact';
import { dismissNotice } from '../state/notices';
import { startCache } from '../state/reading/start-cache';
import { isGm } from '../state/view';
import { Icon } from '../ui/Icon';
import { PREP_TAB, TABS } from './tabs';

export function Navigation({ route }: { route: string }): VNode {
  const perched = startCache()?.perched;
  return (
    <nav class="tabs" aria-label="Main">
      {(isGm() ? [...TABS, PREP_TAB] : TABS).map(({ label, icon, routes }) => {
        const badge = routes[0] === 'climb' && !!perched;
        return (
          <a
            key={label}
            href={`#/${routes[0]}`}
            aria-current={routes.includes(route) ? 'page' : undefined}
            onClick={dismissNotice}
            title={badge ? `${perched} still on a route` : undefined}
          >
            <Icon shape={icon} size={22} />
            {label}
            {badge && <span class="badge" aria-hidden="true" data-count={perched} />}
          </a>
        );
      })}
    </nav>
  );
}
