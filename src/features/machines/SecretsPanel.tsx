import type { VNode } from 'preact';
import { type Card, editMachine, type Works } from '../../actions/machines/machines';
import { handlingOf } from '../../actions/machines/runs';
import type { Member } from '../../actions/party/party';
import { present } from '../../log/text';
import type { House } from '../../rules/house';
import { FULL_HEALTH } from '../../rules/machines/health';
import { runOdds } from '../../rules/machines/operation';
import { isOperable } from '../../rules/machines/power';
import { draft } from '../../state/choices/drafts';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { OddsBar } from '../../ui/dice/OddsBar';
import { Stepper } from '../../ui/forms/Stepper';
import { Facts, Panel } from '../../ui/Panel';

interface SecretsPanelProps {
  card: Card;
  works: Works;
  member: Member;
  house: House;
}

function Prospects({ card, works, member, house }: SecretsPanelProps): VNode {
  // Saved in one go, since players see the symptoms of every Health that is saved.
  const form = draft(`health.${card.id}`, { health: works.health });
  const { health } = form.value;
  const odds = runOdds(health, handlingOf(card, member, works), house);
  return (
    <>
      <Stepper label="Health" most={FULL_HEALTH} {...form.bind('health')} />
      {health !== works.health && (
        <Button
          look="strong"
          onClick={() => act((journal) => editMachine(journal, card.id, { works: { health } }), form.clear)}
        >
          Set Health to {health}
        </Button>
      )}
      <OddsBar label="Works" odds={odds.works} tone="good" />
      <OddsBar label="Wear" odds={odds.wear} tone="gold" />
      <OddsBar label="Catastrophe" odds={odds.catastrophe} tone="bad" />
      <p>
        With {member.name} at the controls, expect{' '}
        <strong>{odds.meanRunsToCatastrophe.valueOf().toFixed(1)} runs</strong> up to and including the first
        catastrophe.
      </p>
    </>
  );
}

export function SecretsPanel(props: SecretsPanelProps): VNode | null {
  const { card, works } = props;
  const operable = isOperable(card) && !card.destroyed;
  const facts = present<[string, string]>([
    operable && !card.setUp && ['Set-up', works.needsSetUp ? 'Needed' : 'Found ready'],
    works.supplies && ['Right supplies', works.supplies],
    works.good && ['A good run', works.good],
    works.bad && ['A bad run', works.bad],
    works.wrong && ['Wrong supplies', works.wrong],
    works.replicates && [
      'Directives',
      works.directives ? 'Will not feed itself or scavenge iron' : 'None: it feeds itself and scavenges iron',
    ],
    card.role === 'core' && ['Spirit', `${works.spirit || 'Of fire'}, ${works.spiritHp} hp`],
    works.notes && ['Notes', works.notes],
  ]);
  if (!operable && facts.length === 0) return null;
  return (
    <Panel title="Secrets" secret>
      {operable && <Prospects {...props} />}
      <div class="prose typed">
        <Facts facts={facts} />
      </div>
    </Panel>
  );
}
