import { List, Pencil, Plus, Save } from 'lucide';
import type { VNode } from 'preact';
import { NAMED, routeLabel } from '../../../log/folds/climbing';
import { present } from '../../../log/text';
import { LISTED, type Thing } from '../../../log/things/things';
import type { RouteKind } from '../../../rules/climbing/climb-chance';
import { type Direction, formatFeet } from '../../../rules/climbing/climbing';
import { selectRoute } from '../../../state/choices/route';
import { sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { mayChange } from '../../../state/view';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Chip';
import { Item } from '../../../ui/Item';
import { Panel, SecretTag } from '../../../ui/Panel';
import { usePaging } from '../../../ui/paging';
import { Sheet } from '../../../widgets/Sheet';
import type { Climber } from '../climbers';
import { headFor, reshape, type Selected } from '../selection';
import { RouteShape } from './RouteShape';
import { RouteSheet } from './RouteSheet';

const WAYS: [kind: RouteKind, direction: Direction, label: string][] = [
  ['climb', 'up', 'Climb up'],
  ['climb', 'down', 'Climb down'],
  ['tunnel', 'up', 'Tunnel'],
  ['pipe', 'up', 'Pipe up'],
  ['pipe', 'down', 'Pipe down'],
];
const PAGE = 30;

function summaryOf({ name, length, kind, legs, line }: Selected): string {
  return present([
    name && `${formatFeet(length)} ${kind}`,
    legs > 1 ? `${legs} checks of ten minutes` : 'one check',
    line && 'line set',
  ]).join(', ');
}

function RouteList(): VNode {
  const handle = sheet('routes');
  const { limit, more } = usePaging(PAGE);
  const [named = [], recent = []] =
    useQuery(
      (reader) =>
        Promise.all([NAMED, LISTED].map((indexKey) => reader.list('route', indexKey, limit, { revealedFirst: true }))),
      [limit],
    ) ?? [];
  function open(id?: string): void {
    selectRoute(id);
    handle.close();
  }
  const item = (route: Thing<'route'>): VNode => (
    <Item
      key={route.id}
      title={routeLabel(route)}
      detail={summaryOf(route)}
      aside={route.secrecy && <SecretTag>Hidden</SecretTag>}
      onOpen={() => open(route.id)}
    />
  );
  return (
    <Sheet handle={handle} title="Routes" actions={<Button onClick={() => open()}>New route</Button>}>
      {recent.length === 0 && <p class="muted">Every route that you roll on or save is kept here.</p>}
      <ul>{[...named, ...recent.filter((route) => !route.name)].map(item)}</ul>
      {more(recent)}
    </Sheet>
  );
}

interface RoutePickerProps {
  route: Selected;
  climbers: readonly Climber[];
  going: readonly Climber[];
}

export function RoutePicker({ route, climbers, going }: RoutePickerProps): VNode {
  const [list, editor] = [sheet('routes'), sheet('route')];
  const { direction } = going[0]?.stance ?? route;
  const tools = (
    <>
      {route.secrecy && <SecretTag>Hidden</SecretTag>}
      {mayChange(route) && (
        <Button
          look="quiet"
          submits
          icon={route.id ? Pencil : Save}
          label={route.id ? 'Edit route' : 'Name and save route'}
          onClick={() => editor.open()}
        />
      )}
      <Button look="quiet" icon={List} onClick={() => list.open()}>
        Routes
      </Button>
    </>
  );
  function chooseWay(index: number): unknown {
    const [kind = route.kind, way = direction] = WAYS[index] ?? [];
    return kind === route.kind ? headFor(route, way, going) : reshape(route, { kind, direction: way });
  }
  const ways = WAYS.flatMap(([kind, , label], index) =>
    !route.name || kind === route.kind ? [[index, label] as const] : [],
  );
  const wayChoice = (
    <Choice
      bare
      label="Kind of route"
      options={ways}
      value={WAYS.findIndex(([kind, way]) => kind === route.kind && (kind === 'tunnel' || way === direction))}
      onChange={chooseWay}
    />
  );
  const newRoute = (
    <Button icon={Plus} onClick={() => selectRoute()}>
      New route
    </Button>
  );
  return (
    <Panel title={routeLabel(route)} aside={tools}>
      {route.name ? (
        <>
          <div class="row spread">
            <p class="muted">{summaryOf(route)}</p>
            {newRoute}
          </div>
          {ways.length > 1 && wayChoice}
        </>
      ) : (
        <div class="stack tight route-shape">
          {wayChoice}
          <RouteShape route={route} />
          {route.id && newRoute}
        </div>
      )}
      {list.isOpen && <RouteList />}
      {editor.isOpen && mayChange(route) && <RouteSheet route={route} climbers={climbers} />}
    </Panel>
  );
}
