import { Plus } from 'lucide';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { range } from '../../rules/arithmetic';
import { CATEGORIES, type Category, type Split } from '../../rules/dissection/dissection';
import { Button } from '../../ui/Button';
import { Die } from '../../ui/dice/Die';
import { hasSplitDice } from './Welcome';

const TRAYS: Record<Category, { label: string; buys: string; risks: string; tone: string; next: Category }> = {
  questions: { label: 'Questions', buys: 'An answer for each die', risks: 'Safe', tone: 'cyan', next: 'minor' },
  minor: { label: 'Minor', buys: 'A haul of small parts', risks: 'Safe', tone: 'gold', next: 'major' },
  major: { label: 'Major', buys: 'A try for its best part', risks: 'May hurt', tone: 'rose', next: 'questions' },
};

export function Trays({ split, onChange }: { split: Split; onChange: (split: Split) => void }): VNode {
  // Dice that were here when the screen opened lie still, so that they can be read and tapped at once.
  const unmoved = useRef({ ...split }).current;
  for (const category of CATEGORIES) unmoved[category] = Math.min(unmoved[category], split[category]);

  function move(from: Category, to: Category): void {
    hasSplitDice.value = true;
    onChange({ ...split, [from]: split[from] - 1, [to]: split[to] + 1 });
  }

  function donorFor(category: Category): Category | undefined {
    const others = CATEGORIES.filter((other) => other !== category && split[other] > 0);
    return others.includes('minor') ? 'minor' : others.sort((first, second) => split[second] - split[first])[0];
  }

  return (
    <div class="stack tight">
      <div class="trays" data-rapid>
        {CATEGORIES.map((category) => {
          const { label, buys, risks, tone, next } = TRAYS[category];
          const donor = donorFor(category);
          return (
            <fieldset
              key={category}
              tabIndex={-1}
              class={`tray tone-${tone}`}
              aria-label={`${label}: ${split[category]}d10`}
            >
              <span class="label toned">{label}</span>
              <p class="tray-caption">
                {buys} <strong>{risks}</strong>
              </p>
              <div class="tray-dice">
                {range(1, split[category]).map((place) => (
                  <button
                    key={place}
                    type="button"
                    class={place > unmoved[category] ? 'moved' : undefined}
                    aria-label={`Move ${label} die ${place} to ${TRAYS[next].label}`}
                    onClick={({ currentTarget }) => {
                      // The last die is the one that leaves, and focus must not leave with it.
                      if (place === split[category]) currentTarget.closest('fieldset')?.focus({ preventScroll: true });
                      move(category, next);
                    }}
                  >
                    <Die sides={10} />
                  </button>
                ))}
              </div>
              <Button
                look="quiet"
                icon={Plus}
                label={`Add a die to ${label}`}
                disabled={!donor}
                onClick={() => donor && move(donor, category)}
              />
            </fieldset>
          );
        })}
      </div>
      {!hasSplitDice.value && (
        <p class="muted">Tap a die to send it to the next pile, or tap + on the pile where you want one.</p>
      )}
    </div>
  );
}
