import type { VNode } from 'preact';
import { type SeatChoice, sheetOf } from '../../../actions/game/game';
import { listed, plural, present } from '../../../log/text';
import { draft } from '../../../state/choices/drafts';
import { changeCampaigns } from '../../../state/database';
import { runTask } from '../../../state/notices';
import { useQuery } from '../../../state/reading/query';
import { BLANK_NAME, campaign, newCampaign } from '../../../state/store';
import { APP_SURROUNDINGS } from '../../../state/writing/commit';
import { type Part, readBelongings, startFrom } from '../../../sync/start';
import { Button } from '../../../ui/Button';
import { Chip } from '../../../ui/Chip';
import { Field } from '../../../ui/forms/Field';
import { Facts, Panel } from '../../../ui/Panel';
import { Screen } from '../../../widgets/Screen';
import { openGame } from './open-game';
import { NO_SEAT, SeatPicker, seatIn } from './SeatPicker';

export function StartForm(): VNode {
  const open = campaign.value;
  // Whoever joins has a “My campaign” of their own.
  const usualName = open.name === BLANK_NAME ? 'Our game' : open.name;
  const form = draft('start', { ...NO_SEAT, title: usualName, afresh: false, withPractice: false });
  const [stored = [], belongings] =
    useQuery((reader) => Promise.all([reader.list('character'), readBelongings(reader)])) ?? [];
  const { afresh, withPractice, title } = form.value;
  const { play = 0, practice = 0 } = belongings?.counts ?? {};
  const leaving = present<Part>([afresh && 'play', (afresh || !withPractice) && 'practice']);
  const party = stored.toReversed();
  const namesIn = (part: Part): string =>
    listed(party.flatMap(({ origin, name }) => (belongings?.parts.get(origin) === part ? name : [])));
  const wanted = seatIn(form.value, party);

  /** A character whose log stays behind comes as a sheet alone. */
  function withSheet(choice: SeatChoice): SeatChoice {
    const member = party.find(({ id }) => id === form.value.seat);
    const part = member && belongings?.parts.get(member.origin);
    const isAnyLeft = leaving.some((each) => belongings?.counts[each]);
    return member && part && isAnyLeft && leaving.includes(part) ? { sheet: sheetOf(member) } : choice;
  }

  const start = (choice: SeatChoice): Promise<void> =>
    runTask(async () => {
      const starting = {
        solo: open,
        fresh: newCampaign(title.trim() || usualName),
        choice: withSheet(choice),
        leaving,
      };
      const game = await changeCampaigns((tables) => startFrom(tables, starting, APP_SURROUNDINGS));
      form.clear();
      await openGame(game, 'sync');
    });

  const entries = (count: number): string => plural(count, 'entry', 'entries');
  const lines: [Part, string | 0][] = [
    ['prep', 'Any prep, tables and house rules'],
    ['play', play && `${namesIn('play') ? `${namesIn('play')}, and your` : 'Your'} log of ${entries(play)}`],
    [
      'practice',
      practice && `${namesIn('practice') ? `${namesIn('practice')}, and ` : ''}${entries(practice)} of practice`,
    ],
  ];
  const [coming, staying] = [false, true].map((isLeft) =>
    present(lines.map(([part, line]) => leaving.includes(part) === isLeft && line)).join('. '),
  );

  const action = (
    <Button
      look="main"
      disabled={typeof wanted === 'string'}
      onClick={() => typeof wanted !== 'string' && start(wanted)}
    >
      Start
    </Button>
  );
  return (
    <Screen title="Start a game" back="sync" action={action} hint={typeof wanted === 'string' ? wanted : undefined}>
      <div class="columns">
        <Panel>
          <Field isName label="Game’s name" {...form.bind('title')} />
          <Facts
            facts={present([['Comes along', `${coming}.`], staying && [`Stays in ${open.name}`, `${staying}.`]])}
          />
          {practice > 0 && !afresh && <Chip {...form.bind('withPractice')}>It was not practice: bring it</Chip>}
          {play > 0 && <Chip {...form.bind('afresh')}>Leave my log behind</Chip>}
          <p class="muted">Whoever joins gets what comes along, apart from hidden prep and secret notes.</p>
        </Panel>
        <Panel title="Whose phone is this?">
          <SeatPicker gmFirst form={form} groups={[['Or playing', party]]} />
          <p class="muted">If the GM keeps to paper, a player starts, and every phone may do what the GM may.</p>
        </Panel>
      </div>
    </Screen>
  );
}
