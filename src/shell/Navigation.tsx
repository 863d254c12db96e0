import type { VNode } from 'preact';
import { dismissNotice } from '../state/notices';
import { useQuery } from '../state/query';
import { TABS } from './routes';

export function Navigation({ route }: { route: string }): VNode {
  const perched = useQuery((reader) => reader.total('perch'));
  return (
    <nav class="tabs" aria-label="Main">
      {TABS.map(({ label, icon: Icon, routes }) => {
        const badge = routes[0] === 'climb' && !!perched;
        return (
          <a
            key={label}
            href={`#/${routes[0]}`}
            aria-current={routes.includes(route) ? 'page' : undefined}
            onClick={dismissNotice}
            title={badge ? `${perched} still on a route` : undefined}
          >
            <Icon size={22} aria-hidden="true" />
            {label}
            {badge && <span class="badge" aria-hidden="true" data-count={perched} />}
          </a>
        );
      })}
    </nav>
  );
}
