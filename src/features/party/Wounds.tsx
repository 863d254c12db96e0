import { Check } from 'lucide';
import type { VNode } from 'preact';
import { readWounds, tickOff, type Wound } from '../../actions/harm';
import { readParty } from '../../actions/party';
import { damageInWords } from '../../log/harm';
import { act } from '../../state/act';
import { useQuery } from '../../state/query';
import { Button } from '../../ui/Button';
import { announceEntry } from '../../widgets/announce';

/** It reads the whole evening, so it waits until the rest of the screen is `ready`. */
export function useWounds(ready: boolean): Wound[] {
  return (
    useQuery(async (reader) => (ready ? readWounds(reader, await readParty(reader), Date.now()) : []), [ready]) ?? []
  );
}

export function Wounds({ wounds }: { wounds: readonly Wound[] }): VNode | null {
  if (wounds.length === 0) return null;
  return (
    <div class="wounds tone-bad">
      <h3 class="label toned">Harm to copy onto the sheet</h3>
      <ul>
        {wounds.map((wound) => (
          <li key={wound.entry} class="row">
            <div class="grow">
              {wound.harms.map((harm, index) => (
                <p key={index}>
                  <strong>{damageInWords(harm)}</strong> <span class="muted">from {harm.cause}</span>
                </p>
              ))}
            </div>
            <Button icon={Check} onClick={() => act((journal) => tickOff(journal, wound), announceEntry)}>
              Tick off
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
