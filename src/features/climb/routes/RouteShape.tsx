import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LENGTH, MOST_LEGS } from '../../../rules/climbing/climbing';
import { Choice } from '../../../ui/Chip';
import { NumberField } from '../../../ui/forms/ParsedField';
import { Stepper } from '../../../ui/forms/Stepper';
import { reshape, type Selected } from '../selection';

const PRESETS = [10, 20, 30, 50, 100];

/** The quick buttons for length and legs. */
export function RouteShape({ route }: { route: Selected }): VNode {
  // A preset replaces whatever is in the box, even when it leaves the length as it was.
  const [presetsTapped, setPresetsTapped] = useState(0);
  function choosePreset(length: number): void {
    setPresetsTapped(presetsTapped + 1);
    reshape(route, { length });
  }
  return (
    <>
      <Choice
        bare
        label="Length presets, in feet"
        options={PRESETS.map((feet) => [feet, `${feet}`])}
        value={route.length}
        onChange={choosePreset}
      />
      <div class="row route-size">
        <NumberField
          key={presetsTapped}
          label="Feet"
          {...LENGTH}
          value={route.length}
          onChange={(length) => reshape(route, { length })}
        />
        <Stepper
          label="ten-minute legs"
          short="Checks"
          least={1}
          most={MOST_LEGS}
          value={route.legs}
          onChange={(legs) => reshape(route, { legs })}
        />
      </div>
    </>
  );
}
