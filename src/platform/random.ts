export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function randomDigits(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(length)), (word) => (word % 36).toString(36)).join('');
}
