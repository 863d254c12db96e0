import { Check, Users } from 'lucide';
import type { VNode } from 'preact';
import { setGmRuns } from '../../../actions/machines/gms-word';
import { type Card, editMachine, type MachineEdit, type Works } from '../../../actions/machines/machines';
import { handlingOf } from '../../../actions/machines/runs';
import { editCharacter, type Member } from '../../../actions/party/party';
import { plural, present } from '../../../log/text';
import type { House } from '../../../rules/house';
import { breakdownEdges, type Edge, operatorEdges, poolFor } from '../../../rules/machines/operation';
import { midSentence } from '../../../rules/names';
import { activeMember } from '../../../state/choices/character';
import { draft } from '../../../state/choices/drafts';
import { sheet } from '../../../state/navigation';
import { mayChange } from '../../../state/view';
import { act } from '../../../state/writing/act';
import { Button } from '../../../ui/Button';
import { Chip, Choice, toggled } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';
import { Stepper } from '../../../ui/forms/Stepper';
import { Panel, Tag } from '../../../ui/Panel';
import { CharacterPicker } from '../../../widgets/characters/CharacterPicker';
import { FormSheet } from '../../../widgets/FormSheet';
import { RulesLink } from '../../../widgets/Screen';
import { mayLeaveToGm } from './calling';

function NearbySheet({ card, party }: { card: Card; party: readonly Member[] }): VNode {
  const form = draft(`nearby.${card.id}`, { away: card.away, bystanders: card.bystanders });
  const { away } = form.value;
  return (
    <FormSheet
      handle={sheet('nearby')}
      title="Who is nearby"
      form={form}
      save={(journal) => editMachine(journal, card.id, { card: form.changes })}
    >
      <p class="muted">A catastrophe picks its victims from whoever is here when it lands.</p>
      <div class="segments">
        {party.map(({ id, name }) => (
          <Chip key={id} value={!away.includes(id)} onChange={(near) => form.set({ away: toggled(away, id, !near) })}>
            {name}
          </Chip>
        ))}
      </div>
      <Stepper label="Unnamed others" {...form.bind('bystanders')} />
    </FormSheet>
  );
}

function FeedSheet({ card }: { card: Card }): VNode {
  const form = draft(`feed.${card.id}`, card.fed ?? { what: '', plainlyWrong: false });
  const fed = { ...form.value, what: form.value.what.trim() };
  return (
    <FormSheet
      handle={sheet('feed')}
      title={`Feed ${midSentence(card.name)}`}
      form={form}
      saveLabel="Feed"
      save={(journal) => editMachine(journal, card.id, { card: { fed } })}
    >
      <Field label="What goes in" placeholder="optional" {...form.bind('what')} />
      <Chip {...form.bind('plainlyWrong')}>Everyone knows it is wrong</Chip>
      <p class="muted">Otherwise the GM decides, in GM view, whether the supplies are right.</p>
    </FormSheet>
  );
}

interface EdgesProps {
  label: string;
  edges: Edge[];
  /** The sign of an edge that is good news for the party. */
  welcome: Edge['sign'];
  /** Only in GM view: a count of dice would tell players of edges that they cannot see. */
  rule?: House['advantage'];
}

function Edges({ label, edges, welcome, rule }: EdgesProps): VNode {
  const pool = rule && poolFor(edges, rule);
  return (
    <div class="row edges">
      <span class="label">
        {label} roll
        {pool && `: ${pool.count}d6${pool.count > 1 ? `, ${pool.keep}` : ''}`}
      </span>
      {edges.map(({ label: source, sign }) => (
        <Tag key={source} tone={sign === welcome ? 'good' : 'bad'}>
          {sign > 0 ? 'Advantage' : 'Disadvantage'}: {source}
        </Tag>
      ))}
      {edges.length === 0 && !pool && <span class="muted">A plain roll, as far as you know</span>}
    </div>
  );
}

interface OperatePanelProps {
  card: Card;
  /** Only in GM view. */
  works?: Works;
  party: readonly [Member, ...Member[]];
  house: House;
}

export function OperatePanel({ card, works, party, house }: OperatePanelProps): VNode {
  const member = activeMember(party);
  const handling = handlingOf(card, member, works);
  const rule = works && house.advantage;
  const [nearby, feeding] = [sheet('nearby'), sheet('feed')];
  const edit = (changes: MachineEdit): Promise<void> => act((journal) => editMachine(journal, card.id, changes));
  const near = present([
    ...party.filter(({ id }) => !card.away.includes(id)).map(({ name }) => name),
    card.bystanders && plural(card.bystanders, 'other'),
  ]);

  return (
    <Panel title="Controls" aside={<RulesLink topic="machines" />}>
      <div class="row even">
        <Button
          look={card.setUp ? undefined : 'strong'}
          icon={card.setUp ? Check : undefined}
          disabled={card.setUp}
          onClick={() => edit({ card: { setUp: true } })}
        >
          {card.setUp ? 'Is set up' : 'Set up'}
        </Button>
        {card.fed ? (
          <Button icon={Check} onClick={() => feeding.open()}>
            Fed{card.fed.what && `: ${card.fed.what}`}
          </Button>
        ) : (
          <Button look="strong" onClick={() => edit({ card: { fed: { what: '', plainlyWrong: false } } })}>
            Feed
          </Button>
        )}
      </div>
      {works && (
        <div class="tone-gold">
          <Choice
            label="In secret, the supplies are"
            options={[
              [false, 'Right'],
              [true, 'Wrong'],
            ]}
            value={works.wrongSupplies}
            onChange={(wrongSupplies) => edit({ works: { wrongSupplies } })}
          />
        </div>
      )}
      <CharacterPicker party={party} label="Operator" />
      <div class="segments">
        <Chip
          value={handling.skilled}
          onChange={(operator) => act((journal) => editCharacter(journal, member.id, { operator }))}
        >
          Skilled
        </Chip>
        <Chip value={handling.accustomed} onChange={(is) => edit({ accustomed: { [member.id]: is } })}>
          Accustomed
        </Chip>
      </div>
      <p class="muted">It works if the Operator roll beats the machine’s Breakdown roll, which is secret.</p>
      <Edges label="Operator" edges={operatorEdges(handling)} welcome={1} rule={rule} />
      {!card.gmRuns && (
        <>
          <Edges label="Breakdown" edges={breakdownEdges(handling)} welcome={-1} rule={rule} />
          <Button icon={Users} onClick={() => nearby.open()}>
            Nearby: {near.join(', ') || 'nobody'}
          </Button>
        </>
      )}
      {(card.gmRuns ? mayChange(card) : mayLeaveToGm() && !card.byGm) && (
        <Chip value={!!card.gmRuns} onChange={(gmRuns) => act((journal) => setGmRuns(journal, card.id, gmRuns))}>
          The GM runs this one
        </Chip>
      )}
      {nearby.isOpen && <NearbySheet card={card} party={party} />}
      {feeding.isOpen && <FeedSheet card={card} />}
    </Panel>
  );
}
