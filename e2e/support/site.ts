import { execSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT_APP, serve } from '../../scripts/serve.js';

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), 'bismuth-'));
}

/** The production build on a static host, under a sub-path. */
export async function newSite(subPath = 'some/sub-path/') {
  const root = scratchFolder();
  const folder = join(root, subPath);
  const deploy = (build) => {
    rmSync(folder, { recursive: true, force: true });
    cpSync(build, folder, { recursive: true });
  };
  deploy(BUILT_APP);
  const server = await serve(root, 0);
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return {
    root,
    server,
    url: `http://localhost:${server.address().port}/${subPath}`,
    folder,
    deploy,
    /** Builds the app again under another version's name, and puts that on the host. */
    deployVersion(name) {
      const build = scratchFolder();
      execSync(`npx vite build --outDir "${build}" --emptyOutDir`, {
        env: { ...process.env, VITE_VERSION: name },
        stdio: 'ignore',
      });
      deploy(build);
      rmSync(build, { recursive: true });
    },
    /** Playwright's offline mode lets some requests through, so going offline means losing the server. */
    stop,
    remove() {
      stop();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
