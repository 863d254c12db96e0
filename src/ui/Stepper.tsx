import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from './Button';

interface StepperProps {
  label: string;
  /** Shown in place of the label where room is short. */
  short?: string;
  value: number;
  onChange: (value: number) => unknown;
  least?: number;
  most?: number;
  format?: (value: number) => string;
}

export function Stepper({ label, short, value, onChange, least = 0, most = 99, format = String }: StepperProps): VNode {
  return (
    <div class="stepper">
      <span class="label">{short ?? label}</span>
      <div class="stepper-keys" data-rapid>
        <Button
          icon={Minus}
          label={`Decrease ${label}`}
          disabled={value <= least}
          onClick={() => onChange(value - 1)}
        />
        <span class="stepper-value" aria-live="polite">
          {format(value)}
        </span>
        <Button icon={Plus} label={`Increase ${label}`} disabled={value >= most} onClick={() => onChange(value + 1)} />
      </div>
    </div>
  );
}
