import type { VNode } from 'preact';
import { NAMED, routeLabel } from '../../log/folds/climbing';
import { TOPICS } from '../../log/kinds/description';
import type { Subject } from '../../log/search';
import { LISTED, type Thing } from '../../log/things/things';
import type { Draft } from '../../state/choices/drafts';
import { useQuery } from '../../state/reading/query';
import { Button } from '../../ui/Button';
import { Chip, type Option } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { Select } from '../../ui/forms/Select';
import { Panel } from '../../ui/Panel';

/** `who` and `about` hold a subject as JSON, since a select's value is text. */
export const NO_FILTER = { words: '', topic: '', day: '', who: '', about: '', oldestFirst: false };
export type Choices = typeof NO_FILTER;

const MOST_OFFERED = 300;
const UNNAMED_OFFERED = 20;

function option({ id, origin }: Thing, name: string): Option<string> {
  return [JSON.stringify({ id, origin } satisfies Subject), name];
}

export function subjectOf(chosen: string): Subject {
  return JSON.parse(chosen);
}

export function Filters({ form }: { form: Draft<Choices> }): VNode {
  const [party = [], machines = [], named = [], recent = []] =
    useQuery((reader) =>
      Promise.all([
        reader.list('character'),
        reader.list('machine', LISTED, MOST_OFFERED),
        reader.list('route', NAMED, MOST_OFFERED),
        reader.list('route', LISTED, UNNAMED_OFFERED),
      ]),
    ) ?? [];
  const routes = [...named, ...recent.filter(({ name }) => !name)];
  return (
    <Panel>
      <div class="row even">
        <Select
          label="Kind"
          options={[['', 'Any'], ...TOPICS.map((topic) => [topic, topic] as const)]}
          {...form.bind('topic')}
        />
        <Select
          label="Character"
          options={[['', 'Anyone'], ...party.toReversed().map((member) => option(member, member.name))]}
          {...form.bind('who')}
        />
      </div>
      <div class="row even">
        <Select
          label="Machine or route"
          options={[
            ['', 'Any'],
            ...machines.map((card) => option(card, card.name)),
            ...routes.map((route) => option(route, routeLabel(route))),
          ]}
          {...form.bind('about')}
        />
        <Field label="Day" type="date" {...form.bind('day')} />
      </div>
      <div class="row even">
        <Chip {...form.bind('oldestFirst')}>Oldest first</Chip>
        <Button onClick={() => form.set(NO_FILTER)}>Clear</Button>
      </div>
    </Panel>
  );
}
