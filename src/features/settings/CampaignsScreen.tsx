import { Pencil, Plus, Trash2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayInWords, timeOf } from '../../log/dates';
import { isNameOf, unusedName } from '../../log/text';
import { draft } from '../../state/choices/drafts';
import { changeCampaigns } from '../../state/database';
import { go, sheet } from '../../state/navigation';
import { runTask } from '../../state/notices';
import { campaign, campaigns, newCampaign } from '../../state/store';
import { deleteCampaign } from '../../storage/bulk';
import { ensureCampaign, saveCampaign } from '../../storage/campaign-list';
import type { Campaign } from '../../storage/schema';
import { Button } from '../../ui/Button';
import { Chip } from '../../ui/Chip';
import { Field } from '../../ui/forms/Field';
import { Panel } from '../../ui/Panel';
import { Screen } from '../../widgets/Screen';
import { Sheet } from '../../widgets/Sheet';
import { openExample } from './example';
import { SaveBackup } from './SaveBackup';

function othersThan(one: Campaign | undefined): Campaign[] {
  return campaigns.value.filter(({ id }) => id !== one?.id);
}

/** A restore or a join can bring a second campaign of one name. */
function tellingApart(one: Campaign): string | undefined {
  return isNameOf(one.name, othersThan(one))
    ? `begun ${dayInWords(one.createdAt)}, ${timeOf(one.createdAt)}`
    : undefined;
}

function NameSheet({ renaming }: { renaming?: Campaign }): VNode {
  const handle = sheet('campaign');
  const form = draft(`campaign.${renaming?.id}`, { name: renaming?.name ?? '' });
  const name =
    form.value.name.trim() || renaming?.name || unusedName(`Campaign ${campaigns.value.length + 1}`, campaigns.value);
  // Made once for the sheet, so that saving twice makes one campaign.
  const [fresh] = useState(() => newCampaign(name));
  const isTaken = name !== renaming?.name && isNameOf(name, othersThan(renaming ?? fresh));
  const problem = isTaken ? 'Another campaign on this phone has that name.' : undefined;
  const save = (): Promise<void> =>
    runTask(async () => {
      const saved = { ...(renaming ?? fresh), name };
      await changeCampaigns(async (tables) => {
        await ensureCampaign(tables, campaign.value);
        await saveCampaign(tables, saved);
      });
      form.clear();
      handle.close();
      if (renaming) return;
      campaign.value = saved;
      go('dissect');
    });
  const action = (
    <Button look="strong" onClick={save}>
      Save
    </Button>
  );
  return (
    <Sheet handle={handle} title={renaming ? 'Rename campaign' : 'New campaign'} form={form} actions={action}>
      <Field isName label="Name" problem={problem} {...form.bind('name')} onEnter={save} />
    </Sheet>
  );
}

function DeleteSheet({ doomed }: { doomed: Campaign }): VNode {
  const handle = sheet('delete');
  const remove = (): Promise<void> =>
    runTask(async () => {
      handle.close();
      await changeCampaigns((tables) => deleteCampaign(tables, doomed.id));
    });
  const actions = (
    <>
      <Button onClick={handle.close}>Keep it</Button>
      <Button look="danger" onClick={remove}>
        Delete for good
      </Button>
    </>
  );
  return (
    <Sheet handle={handle} title={`Delete ${doomed.name}?`} actions={actions}>
      <p>Its whole log goes from this phone, and there is no undo. A backup saved first can bring it back.</p>
      <SaveBackup />
    </Sheet>
  );
}

export function CampaignsScreen(): VNode {
  const [naming, deleting] = [sheet('campaign'), sheet('delete')];
  const find = (id: string): Campaign | undefined => campaigns.value.find((other) => other.id === id);
  const doomed = find(deleting.subject);
  function open(chosen: Campaign): void {
    campaign.value = chosen;
    go('dissect');
  }
  return (
    <Screen title="Campaigns" back="more">
      <Panel>
        {campaigns.value.map((each) => (
          <div key={each.id} class="row">
            <div class="segments grow">
              <Chip
                oneOfMany
                hint={tellingApart(each)}
                value={each.id === campaign.value.id}
                onChange={() => open(each)}
              >
                {each.name}
              </Chip>
            </div>
            <Button look="quiet" icon={Pencil} label={`Rename ${each.name}`} onClick={() => naming.open(each.id)} />
            <Button look="quiet" icon={Trash2} label={`Delete ${each.name}`} onClick={() => deleting.open(each.id)} />
          </div>
        ))}
      </Panel>
      <div class="row even">
        <Button look="strong" icon={Plus} onClick={() => naming.open()}>
          New campaign
        </Button>
        <Button onClick={openExample}>Open the example</Button>
      </div>
      {naming.isOpen && <NameSheet renaming={find(naming.subject)} />}
      {doomed && <DeleteSheet doomed={doomed} />}
    </Screen>
  );
}
