import type { VNode } from 'preact';
import type { States } from '../../../log/things/states';
import { Facts } from '../../../ui/Panel';

export function Answers({ answers }: Pick<States['guide'], 'answers'>): VNode | null {
  return answers.length > 0 ? (
    <Facts
      facts={answers.map(({ question, answer, waiting }) => [
        question,
        waiting ? 'Ask the GM aloud' : answer || 'Answered aloud',
      ])}
    />
  ) : null;
}
