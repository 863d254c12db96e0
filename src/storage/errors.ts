const LOST_CONNECTION = ['UnknownError', 'InvalidStateError', 'DatabaseClosedError'];

function errorNames(error: unknown): string[] {
  if (!(error instanceof Error)) return [];
  return [error.name, ...errorNames((error as { inner?: unknown }).inner)];
}

export function isDiskFull(error: unknown): boolean {
  return errorNames(error).includes('QuotaExceededError');
}

export function isConnectionLost(error: unknown): boolean {
  return !isDiskFull(error) && errorNames(error).some((name) => LOST_CONNECTION.includes(name));
}
