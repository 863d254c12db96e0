import type { VNode } from 'preact';
import { revealLook, revealMachine, revealPurpose, revealSupply } from '../../actions/machines/discovery';
import { type Card, isWithheld } from '../../actions/machines/machines';
import type { Entry } from '../../log/entry';
import { isOperable } from '../../rules/machines/power';
import { midSentence } from '../../rules/names';
import { type Draft, draft } from '../../state/choices/drafts';
import { act } from '../../state/writing/act';
import { offerUndo } from '../../state/writing/undo';
import type { Action } from '../../storage/journal';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/forms/Field';
import { Panel } from '../../ui/Panel';

export function reveal(action: Action<Entry | undefined>): Promise<void> {
  return act(action, (entry) => offerUndo('Revealed.', entry));
}

export function lookDraft({ id }: Card): Draft<{ look: string }> {
  return draft(`look.${id}`, { look: '' });
}

/** Its real name would give its purpose away, so that is never the default. */
function plainLook({ power }: Card): string {
  return `Strange ${power} contraption`;
}

export function revealByLook(card: Card): Promise<void> {
  const form = lookDraft(card);
  const look = form.value.look.trim() || plainLook(card);
  return act(
    (journal) => revealLook(journal, card.id, look),
    (entry) => {
      form.clear();
      offerUndo(`Revealed as “${look}”.`, entry);
    },
  );
}

function Look({ card }: { card: Card }): VNode {
  const form = lookDraft(card);
  return (
    <Panel title="Bit by bit" secret>
      <p class="muted">Show only what it looks like. Its purpose and its power can follow as they are found.</p>
      <Field label="What they call it until then" isName placeholder={plainLook(card)} {...form.bind('look')} />
      <Button submits onClick={() => revealByLook(card)}>
        Reveal its look only
      </Button>
    </Panel>
  );
}

/** For GM view: what the players have yet to learn of a machine and its power chain, each a tap away. */
export function DiscoveryPanel({ card, chain }: { card: Card; chain: readonly Card[] }): VNode | null {
  if (card.secrecy) return isOperable(card) ? <Look card={card} /> : null;
  const known = chain.slice(0, chain.findIndex((link) => isWithheld(link, 'supply')) + 1 || undefined);
  const unexplained = known.filter((link) => isWithheld(link, 'purpose'));
  const untraced = known.find((link) => isWithheld(link, 'supply'));
  if (unexplained.length === 0 && !untraced) return null;
  const nameOf = (link: Card): string => (link.id === card.id ? 'it' : link.name);
  return (
    <Panel title="Not yet found" secret>
      {isWithheld(card, 'purpose') && (
        <p class="muted">
          Players cannot see its purpose
          {card.secretName && card.secretName !== card.name && `, or that it is ${midSentence(card.secretName)}`}.
        </p>
      )}
      {unexplained.map((link) => (
        <Button key={link.id} onClick={() => reveal((journal) => revealPurpose(journal, link.id))}>
          {link.id === card.id ? 'Reveal its purpose' : `Reveal the purpose of ${midSentence(link.name)}`}
        </Button>
      ))}
      {untraced && (
        <Button onClick={() => reveal((journal) => revealSupply(journal, untraced.id))}>
          Reveal what powers {nameOf(untraced)}
        </Button>
      )}
      <Button onClick={() => reveal((journal) => revealMachine(journal, card.id))}>Reveal it all</Button>
    </Panel>
  );
}
