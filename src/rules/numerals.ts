/** 12345.6 as "12,345.6". By hand, since the first use of Intl costs a slow phone more than a roll does. */
export function numeral(value: number): string {
  if (value < 1000) return `${value}`;
  return `${value}`.replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}
