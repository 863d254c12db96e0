import type { Entry } from '../../../log/entry';
import type { Thing } from '../../../log/things/things';

export interface Found {
  entry: Entry<'dissection'>;
  findings: Thing<'findings'>;
}
