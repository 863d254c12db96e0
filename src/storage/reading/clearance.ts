import type { Viewer } from '../../log/gate';

declare const CLEARED: unique symbol;

type GmClearance = 'gm' & { readonly [CLEARED]: true };

/** Whom a reader can be asked for. A plain `'gm'` does not compile. */
export type Clearance = Exclude<Viewer, 'gm'> | GmClearance;

/** The only way to read as the GM. Biome lets no screen import it, so none can read past its own view. */
export const AS_GM = 'gm' as GmClearance;
