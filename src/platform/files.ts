import { isInstalled, isIphone } from './install';

/** In the installed iPhone app a download may save nothing, or strand people in a preview with no way back. */
export function canDownload(): boolean {
  return !(isIphone() && isInstalled());
}

export function download(file: File): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href: url, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Firefox on Android has a share sheet, but not for files. */
export function canShare(files: File[]): boolean {
  return navigator.canShare?.({ files }) ?? false;
}

/** False if the share sheet was closed without sending. */
export async function shareFiles(files: File[]): Promise<boolean> {
  try {
    await navigator.share({ files });
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return false;
    throw error;
  }
}
