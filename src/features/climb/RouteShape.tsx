import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatFeet, LENGTH, MOST_LEGS } from '../../rules/climbing/climbing';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Chip';
import { NumberField } from '../../ui/ParsedField';
import { Stepper } from '../../ui/Stepper';
import { reshape, type Ties, typedLength } from './reshape';
import type { Selected } from './selection';

const PRESETS = [10, 20, 30, 50, 100];

/** The length and legs of a route that has no name. */
export function RouteShape({ route, ties }: { route: Selected; ties: Ties }): VNode {
  const typed = typedLength(route);
  const { length } = typed.value;
  // A preset replaces whatever is in the box, even when it leaves the length as it was.
  const [presetsTapped, setPresetsTapped] = useState(0);
  const resize = (feet: number): unknown => reshape(route, ties, { length: feet });
  function choosePreset(feet: number): unknown {
    setPresetsTapped(presetsTapped + 1);
    typed.clear();
    return resize(feet);
  }
  return (
    <>
      <Choice
        bare
        label="Length presets, in feet"
        options={PRESETS.map((feet) => [feet, `${feet}`])}
        value={length}
        onChange={choosePreset}
      />
      <div class="row route-size">
        <NumberField
          key={presetsTapped}
          label="Feet"
          {...LENGTH}
          value={length}
          onChange={ties.keyed || ties.climbedNow ? typed.bind('length').onChange : resize}
          onEnter={() => resize(length)}
        />
        <Stepper
          label="ten-minute legs"
          short="Legs"
          least={1}
          most={MOST_LEGS}
          value={route.legs}
          onChange={(legs) => reshape(route, ties, { legs })}
        />
      </div>
      {length !== route.length && (
        <Button look="strong" onClick={() => resize(length)}>
          Resize to {formatFeet(length)}
        </Button>
      )}
    </>
  );
}
