import { CSV_HEADER, csvRows } from '../../exchange/csv';
import type { Viewer } from '../../log/gate';
import type { Report } from '../../state/progress';
import { read } from '../../state/query';
import { readNamer } from '../../widgets/pages';
import { saveFile } from '../../widgets/SaveFile';

export async function saveCsv(name: string, audience: Viewer, report: Report): Promise<void> {
  await report('Writing the log');
  const pieces = [CSV_HEADER];
  await read(async (reader) => {
    const nameOf = await readNamer(reader);
    await reader.eachBatch((batch) => pieces.push(csvRows(batch, nameOf)));
  }, audience);
  await saveFile(new File(pieces, name, { type: 'text/csv' }));
}
