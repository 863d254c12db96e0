import { Copy } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isInstalled } from '../../platform/install';
import { Button } from '../../ui/Button';
import { Panel, Tag, type Tone } from '../../ui/Panel';
import { copyText } from '../../widgets/copy';
import { Screen } from '../../widgets/Screen';
import type { Finding } from './finding';
import { CHECKS, type Check, findingOf } from './phone-checks';

type Standing = Finding | { verdict: 'untried' | 'trying'; seen?: undefined; advice?: undefined };

const VERDICTS: Record<Standing['verdict'], { word: string; tone: Tone }> = {
  untried: { word: 'Not tried', tone: 'muted' },
  trying: { word: 'Trying…', tone: 'muted' },
  works: { word: 'Works', tone: 'good' },
  limited: { word: 'Take care', tone: 'gold' },
  fails: { word: 'Fails', tone: 'bad' },
};

function reportOf(standingOf: (check: Check) => Standing): string {
  const findings = CHECKS.map((check) => {
    const { verdict, seen } = standingOf(check);
    return `${check.name}: ${VERDICTS[verdict].word}${seen ? `. ${seen}` : ''}`;
  });
  return [
    `Bismuth ${import.meta.env.VITE_VERSION}, ${isInstalled() ? 'installed' : 'in a browser tab'}`,
    navigator.userAgent,
    `Window ${innerWidth}×${innerHeight} at ${devicePixelRatio}x`,
    ...findings,
  ].join('\n');
}

export function CheckScreen(): VNode {
  const [standings, setStandings] = useState<Record<string, Standing>>({});
  const standingOf = (check: Check): Standing => standings[check.name] ?? { verdict: 'untried' };

  async function run(check: Check): Promise<void> {
    const note = (standing: Standing): void => setStandings((others) => ({ ...others, [check.name]: standing }));
    note({ verdict: 'trying' });
    note(await findingOf(check));
  }

  useEffect(() => {
    for (const check of CHECKS) if (!check.tap) void run(check);
  }, []);

  const report = reportOf(standingOf);
  return (
    <Screen title="Check this phone" back="more">
      <div class="columns">
        {CHECKS.map((check) => {
          const { verdict, seen, advice } = standingOf(check);
          const { word, tone } = VERDICTS[verdict];
          const action = check.tap ?? (advice && 'Try again');
          return (
            <Panel key={check.name} title={check.name} aside={<Tag tone={tone}>{word}</Tag>}>
              <div class={seen ? 'stack tight' : 'unseen'} aria-live="polite">
                {seen && <p class="muted">{seen}</p>}
                {advice && <p>{advice}</p>}
              </div>
              {action && <Button onClick={() => run(check)}>{action}</Button>}
            </Panel>
          );
        })}
        <Panel title="Report">
          <p>If something fails, send this to whoever gave you Bismuth. It holds nothing from your campaigns.</p>
          <p class="quote muted typed">{report}</p>
          <Button look="strong" icon={Copy} onClick={() => copyText(report)}>
            Copy report
          </Button>
        </Panel>
      </div>
    </Screen>
  );
}
