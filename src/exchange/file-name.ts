import { dayOf } from '../log/dates';

export function fileName(title: string, extension: string): string {
  const slug = title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60);
  return `${slug}-${dayOf(Date.now())}.${extension}`;
}
