import type { ComponentType, FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

type Lazy<Props> = FunctionComponent<Props> & { preload: () => Promise<unknown> };

/** A component whose code loads on first use, so that it costs the start nothing. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  async function preload(): Promise<void> {
    Loaded = await load();
  }
  const Placeholder: FunctionComponent<Props> = (props) => {
    const [{ error }, settle] = useState<{ error?: unknown }>({});
    useLayoutEffect(() => {
      if (Loaded) return;
      preload().then(
        () => settle({}),
        (failure) => settle({ error: failure }),
      );
    }, []);
    if (error) throw error;
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Object.assign(Placeholder, { preload });
}
