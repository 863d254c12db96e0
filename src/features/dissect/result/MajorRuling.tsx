import type { VNode } from 'preact';
import { proposeMajor } from '../../../actions/game/waiting';
import { sheet } from '../../../state/navigation';
import { useQuery } from '../../../state/reading/query';
import { isGm } from '../../../state/view';
import { RulingSheet } from '../../../widgets/carcasses/RulingSheet';
import type { Found } from './found';

/** Opens on the result that stands, or for the GM on what their prep gives. */
export function MajorRuling({ entry, findings }: Found): VNode | null {
  const prep = useQuery(async (reader) => ({ major: isGm() ? await proposeMajor(reader, entry) : undefined }));
  return prep ? <RulingSheet handle={sheet('ruling')} entry={entry} major={findings.major ?? prep.major} /> : null;
}
