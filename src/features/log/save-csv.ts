import { CSV_HEADER, csvRows } from '../../exchange/csv';
import type { Viewer } from '../../log/gate';
import type { Report } from '../../state/progress';
import { read } from '../../state/reading/query';
import { readThrough } from '../../state/reading/read-through';
import { readNamer } from '../../widgets/entries/pages';
import { saveFile } from '../../widgets/SaveFile';

export async function saveCsv(name: string, audience: Viewer, report: Report): Promise<void> {
  await report('Writing the log');
  // As blobs, so that a long log is not held as text.
  const pieces: BlobPart[] = [CSV_HEADER];
  const narrowed = audience === 'gm' ? undefined : audience;
  await read(async (reader) => {
    const nameOf = await readNamer(reader);
    await readThrough(
      (span) => reader.page({ ...span, asListed: true }),
      (batch) => pieces.push(new Blob([csvRows(batch, nameOf)])),
      (day, share) => report(`Written up to ${day}`, share, 1),
    );
  }, narrowed);
  await saveFile(new File(pieces, name, { type: 'text/csv' }));
}
