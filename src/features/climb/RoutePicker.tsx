import { List, Pencil, Save } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { NAMED, routeLabel } from '../../log/folds/climbing';
import { plural, present } from '../../log/text';
import { LISTED, type Thing } from '../../log/things';
import type { RouteKind } from '../../rules/climb-chance';
import { type Direction, formatFeet, LENGTH, MOST_LEGS } from '../../rules/climbing';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/query';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Chip';
import { Item, Panel, SecretTag } from '../../ui/Panel';
import { NumberField } from '../../ui/ParsedField';
import { Stepper } from '../../ui/Stepper';
import { Sheet } from '../../widgets/Sheet';
import { RouteSheet } from './RouteSheet';
import { reshape, type Selected, selectRoute } from './selection';

const WAYS: [kind: RouteKind, direction: Direction, label: string][] = [
  ['climb', 'up', 'Climb up'],
  ['climb', 'down', 'Climb down'],
  ['tunnel', 'up', 'Tunnel'],
  ['pipe', 'up', 'Pipe up'],
  ['pipe', 'down', 'Pipe down'],
];
const PRESETS = [10, 20, 30, 40, 50, 60, 80, 100, 110, 200];
const PAGE = 30;

function RouteList(): VNode {
  const handle = sheet('routes');
  const [limit, setLimit] = useState(PAGE);
  const [named = [], recent = []] =
    useQuery(
      (reader) => Promise.all([reader.shelf('route', NAMED, limit), reader.shelf('route', LISTED, limit)]),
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
      detail={present([
        route.name && `${formatFeet(route.length)} ${route.kind}`,
        plural(route.legs, 'leg'),
        route.line && 'line set',
      ]).join(', ')}
      aside={route.secrecy && <SecretTag>Hidden</SecretTag>}
      onOpen={() => open(route.id)}
    />
  );
  return (
    <Sheet handle={handle} title="Routes" actions={<Button onClick={() => open()}>New route</Button>}>
      {recent.length === 0 && <p class="muted">Every route that you roll on or save is kept here.</p>}
      <ul>{[...named, ...recent.filter((route) => !route.name)].map(item)}</ul>
      {recent.length === limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
    </Sheet>
  );
}

interface RoutePickerProps {
  route: Selected;
  direction: Direction;
  /** The climber set out earlier, so their direction is settled. */
  midRoute: boolean;
}

export function RoutePicker({ route, direction, midRoute }: RoutePickerProps): VNode {
  const [list, editor] = [sheet('routes'), sheet('route')];
  const tools = (
    <>
      {route.secrecy && <SecretTag>Hidden</SecretTag>}
      <Button
        look="quiet"
        icon={route.name ? Pencil : Save}
        label={route.name ? 'Edit route' : 'Name and save route'}
        onClick={() => editor.open()}
      />
      <Button look="quiet" icon={List} onClick={() => list.open()}>
        Routes
      </Button>
    </>
  );
  function chooseWay(index: number): void {
    const [kind, way] = WAYS[index] ?? [];
    reshape(route, { kind, direction: midRoute && kind === route.kind ? direction : way });
  }
  return (
    <Panel title={routeLabel(route)} aside={tools}>
      <Choice
        bare
        label="Kind of route"
        options={WAYS.map(([, , label], index) => [index, label])}
        value={WAYS.findIndex(([kind, way]) => kind === route.kind && (kind === 'tunnel' || way === direction))}
        onChange={chooseWay}
      />
      <div class="presets">
        <Choice
          bare
          label="Length presets, in feet"
          options={PRESETS.map((feet) => [feet, `${feet}`])}
          value={route.length}
          onChange={(length) => reshape(route, { length })}
        />
      </div>
      <div class="row route-size">
        <NumberField label="Feet" {...LENGTH} value={route.length} onChange={(length) => reshape(route, { length })} />
        <Stepper
          label="ten-minute legs"
          short="Legs"
          least={1}
          most={MOST_LEGS}
          value={route.legs}
          onChange={(legs) => reshape(route, { legs })}
        />
      </div>
      {list.isOpen && <RouteList />}
      {editor.isOpen && <RouteSheet route={route} />}
    </Panel>
  );
}
