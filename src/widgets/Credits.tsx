import type { VNode } from 'preact';
import { Panel } from '../ui/Panel';

function Source({ href, children }: { href: string; children: string }): VNode {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

export function Credits(): VNode {
  return (
    <Panel title="Credits">
      <p>
        Dissection and climbing come from{' '}
        <Source href="https://archons-court.blogspot.com/search?q=Small+Rules+for+Lanthanide+Horizon">
          Small Rules for Lanthanide Horizon
        </Source>{' '}
        on archons-court.blogspot.com, which credits Benign Brown Beast, Sam Sorensen’s <cite>Lowlife</cite>, Xenophon
        and <cite>Veins of the Earth</cite>.
      </p>
      <p>
        Machines come from{' '}
        <Source href="https://tsojcanth.wordpress.com/?s=Operating+Weird+Dungeon+Machinery">
          Operating Weird Dungeon Machinery Considered Harmful
        </Source>{' '}
        by tsojcanth.
      </p>
      <p class="muted">The mechanics are theirs. The wording and the rulings are the app’s. The links need a signal.</p>
    </Panel>
  );
}
