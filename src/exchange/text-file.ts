import { Refusal } from '../log/refusal';

/** A chosen file's text. `advice` says how to save it instead, such as "Save it as CSV UTF-8." */
export async function readTextFile(file: Blob, advice: string): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`That file is not UTF-8 text. ${advice}`);
  }
}
