import { Check } from 'lucide';
import type { VNode } from 'preact';
import { tickOff, type Wound } from '../../actions/party/harm';
import { damageInWords } from '../../log/harm';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { announceEntry } from '../../widgets/entries/announce';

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
