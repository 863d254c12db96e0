import type { VNode } from 'preact';
import { type SeatChoice, startGame } from '../../actions/game/game';
import { isEmpty } from '../../log/entry';
import { draft } from '../../state/choices/drafts';
import { changeCampaigns } from '../../state/database';
import { runTask } from '../../state/notices';
import { useQuery } from '../../state/reading/query';
import { BLANK_NAME, campaign, newCampaign } from '../../state/store';
import { APP_SURROUNDINGS } from '../../state/writing/commit';
import { saveCampaign } from '../../storage/campaign-list';
import { perform } from '../../storage/journal';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/Field';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../widgets/Screen';
import { openGame } from './open-game';
import { NO_SEAT, SeatPicker, seatIn } from './SeatPicker';

export function StartForm(): VNode {
  const open = campaign.value;
  // Whoever joins has a “My campaign” of their own.
  const usualName = open.name === BLANK_NAME ? 'Our game' : open.name;
  const form = draft('start', { ...NO_SEAT, title: usualName, afresh: false });
  const [stored = [], heads = {}] = useQuery((reader) => Promise.all([reader.list('character'), reader.heads()])) ?? [];
  const { afresh, title } = form.value;
  const party = afresh ? [] : stored.toReversed();
  const wanted = seatIn(form.value, party);

  const start = (choice: SeatChoice): Promise<void> =>
    runTask(async () => {
      const name = title.trim() || usualName;
      const game = afresh ? newCampaign(name) : { ...open, name };
      await changeCampaigns(async (tables) => {
        await saveCampaign(tables, game);
        await perform(tables, game, APP_SURROUNDINGS, (journal) => startGame(journal, name, choice));
      });
      form.clear();
      await openGame(game, 'sync');
    });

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
          {!isEmpty(heads) && (
            <>
              <Chip {...form.bind('afresh')}>Leave my log behind</Chip>
              <p class="muted">
                {afresh
                  ? `The game starts empty. ${open.name} stays on this phone, with its prep.`
                  : `All that is public in ${open.name} goes to everyone who joins.`}
              </p>
            </>
          )}
        </Panel>
        <Panel title="Whose phone is this?">
          <SeatPicker gmFirst form={form} groups={[['Or playing', party]]} />
          <p class="muted">If the GM keeps to paper, a player starts, and every phone may do what the GM may.</p>
        </Panel>
      </div>
    </Screen>
  );
}
