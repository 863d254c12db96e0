import { remembered } from '../platform/remembered';

const DEFAULTS = { realDice: false, haptics: true, keepAwake: false };
export type Settings = typeof DEFAULTS;

/** Only what has been changed, so that a restore can fill in the rest. */
export const chosenSettings = remembered<Partial<Settings>>('phone', 'settings');

export function setting(name: keyof Settings): boolean {
  return chosenSettings.value?.[name] ?? DEFAULTS[name];
}

export function changeSetting(name: keyof Settings, value: boolean): void {
  chosenSettings.value = { ...chosenSettings.value, [name]: value };
}

export const backupRecord = remembered<{ at?: number; actionsSince: number }>('phone', 'backup');

/** Takes a backup's settings wherever this phone has made no choice of its own. */
export function adoptSettings(saved: Record<string, unknown>): void {
  const usable = Object.entries(saved).filter(([name, value]) => name in DEFAULTS && typeof value === 'boolean');
  chosenSettings.value = { ...Object.fromEntries(usable), ...chosenSettings.value };
}
