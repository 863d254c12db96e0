import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { readMajorRows } from '../../actions/dissection/secrets';
import { readHouse, readSlot } from '../../actions/lookup';
import { STOCK_MINOR } from '../../rules/dissection/dissection';
import { STOCK_CATASTROPHES } from '../../rules/machines/catastrophe';
import { path } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { isGm } from '../../state/view';
import { Choice, optionsOf } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { Panel, SecretTag, Tag } from '../../ui/Panel';
import { Credits } from '../../widgets/Credits';
import { Screen } from '../../widgets/Screen';
import { referenceFor } from './reference';
import { mentionsAll, searchStems } from './search';

const TOPICS: Record<string, string> = { dissection: 'Dissection', climbing: 'Climbing', machines: 'Machines' };
const SOURCES = { ruling: 'App’s ruling', house: 'House rule' };
const CAME_FROM: Record<string, string> = { dissection: 'dissect', climbing: 'climb', machines: 'machines' };

export function ReferenceScreen(): VNode {
  const linked = path.value[1] ?? '';
  const [topic, setTopic] = useState(linked in TOPICS ? linked : 'dissection');
  const [search, setSearch] = useState('');
  const sections = useQuery(async (reader) =>
    referenceFor(await readHouse(reader), {
      minor: (await readSlot(reader, 'minor'))?.rows ?? STOCK_MINOR,
      major: (await readMajorRows(reader)) ?? [],
      catastrophes: (await readSlot(reader, 'catastrophes'))?.rows ?? STOCK_CATASTROPHES,
    }),
  );
  const words = searchStems(search);
  const shown = sections
    ?.filter((section) => words.length > 0 || section.topic === topic)
    .map(({ title, passages }) => ({
      title,
      passages: passages.filter(
        ({ text, source, secret }) =>
          (isGm() || !secret) && mentionsAll(`${title} ${text} ${source ? SOURCES[source] : ''}`, words),
      ),
    }))
    .filter(({ passages }) => passages.length > 0);

  return (
    <Screen title="Rules" back={CAME_FROM[linked] ?? 'more'}>
      <Field
        bare
        type="search"
        label="Search the rules"
        placeholder="Search the rules"
        value={search}
        onChange={setSearch}
      />
      {words.length === 0 && (
        <Choice bare label="Topic" options={optionsOf(TOPICS)} value={topic} onChange={setTopic} />
      )}
      {shown?.length === 0 && <p class="muted">No rule mentions that. Try another word.</p>}
      <div class="columns">
        {shown?.map(({ title, passages }) => (
          <Panel key={title} title={title}>
            {passages.map(({ text, source, secret }) => (
              <p key={text}>
                {source === 'ruling' && <Tag tone="violet">{SOURCES.ruling}</Tag>}{' '}
                {source === 'house' && <Tag tone="cyan">{SOURCES.house}</Tag>} {secret && <SecretTag />} {text}
              </p>
            ))}
          </Panel>
        ))}
        <Credits />
      </div>
    </Screen>
  );
}
