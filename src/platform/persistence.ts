export interface StorageReport {
  persistent: boolean;
  bytesUsed?: number;
}

// `navigator.storage` is missing over plain http and in WebKitGTK, and has no `estimate` before iOS 17.

export async function requestPersistence(): Promise<boolean> {
  return (await navigator.storage?.persist()) ?? false;
}

export async function storageReport(): Promise<StorageReport> {
  const [persistent = false, estimate] = await Promise.all([
    navigator.storage?.persisted(),
    navigator.storage?.estimate?.(),
  ]);
  return { persistent, bytesUsed: estimate?.usage };
}
