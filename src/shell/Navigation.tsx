import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { dismissNotice } from '../state/notices';
import { useQuery } from '../state/query';
import { isGm } from '../state/view';
import { PREP_TAB, TABS } from './routes';

function Tabs({ route, perched }: { route: string; perched?: number }): VNode {
  return (
    <nav class="tabs" aria-label="Main">
      {(isGm() ? [...TABS, PREP_TAB] : TABS).map(({ label, icon: Icon, routes }) => {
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

function CountedTabs({ route }: { route: string }): VNode {
  return <Tabs route={route} perched={useQuery((reader) => reader.total('perch'))} />;
}

/** The tabs are the way out of a crashed screen, so they do without their count if it cannot be read. */
export function Navigation({ route }: { route: string }): VNode {
  const [failed] = useErrorBoundary();
  return failed ? <Tabs route={route} /> : <CountedTabs route={route} />;
}
