import type { VNode } from 'preact';
import { readDroppable } from '../../actions/party/carried';
import { dropAtRoute } from '../../actions/party/packs';
import { plural } from '../../log/text';
import { HEAVY_LOAD } from '../../rules/carrying';
import { type Help, whatWouldHelp } from '../../rules/climbing/climb-chance';
import type { House } from '../../rules/house';
import { sheet } from '../../state/navigation';
import { useQuery } from '../../state/reading/query';
import { act } from '../../state/writing/act';
import { Button } from '../../ui/Button';
import { Item } from '../../ui/Item';
import { announceEntry } from '../../widgets/entries/announce';
import { Sheet } from '../../widgets/Sheet';
import type { Climber } from './climbers';
import { changeConditions, type Selected } from './selection';

interface HelpProps {
  route: Selected;
  climber: Climber;
}

function DropSheet({ route, climber: { member, overrides }, excess }: HelpProps & { excess: number }): VNode {
  const handle = sheet('drop');
  const pack = useQuery((reader) => readDroppable(reader, member.id), [member.id]);
  const drop = (key: string, count: number, slots: number): Promise<void> =>
    act(
      (journal) => dropAtRoute(journal, { holder: member.id, key }, count, route),
      (entry) => {
        if (slots >= excess) handle.close();
        announceEntry(entry);
      },
    );
  function setAside(): void {
    overrides.set({ slots: HEAVY_LOAD - 1 });
    handle.close();
  }
  return (
    <Sheet
      handle={handle}
      title={`Drop ${plural(excess, 'slot')}`}
      actions={<Button onClick={setAside}>Set gear aside, this time only</Button>}
    >
      <p class="muted">
        {pack?.length === 0
          ? 'The load is all gear, with no salvage to drop.'
          : 'What is dropped stays listed under Party, to pick up later.'}
      </p>
      <ul>
        {pack?.map(({ key, name, each = 1, ...stack }) => {
          const count = Math.min(stack.count, Math.ceil(excess / each));
          return (
            <Item
              key={key}
              title={`Drop ${count} of ${name}`}
              detail={`Carrying ${plural(stack.slots, 'slot')}`}
              onOpen={() => drop(key, count, count * each)}
            />
          );
        })}
      </ul>
    </Sheet>
  );
}

/** What would raise the chance, each a tap away. */
export function Helps({ route, climber, house }: HelpProps & { house: House }): VNode {
  const { member, given } = climber;
  const dropping = sheet('drop');
  const excess = Math.max(0, given.slots - HEAVY_LOAD + 1);
  const remedies: Record<Help['remedy'], [label: string, apply: () => unknown]> = {
    slots: [`Drop ${plural(excess, 'slot')}`, () => dropping.open()],
    studied: ['Study it for ten minutes', () => changeConditions(route, { studied: { [member.id]: true } })],
    handFull: ['Free a hand', () => changeConditions(route, { handsFull: { [member.id]: false } })],
    dark: ['Bring a light', () => changeConditions(route, { set: { dark: false } })],
    line: ['Have a line set', () => changeConditions(route, { set: { line: true } })],
  };
  const helps = whatWouldHelp(given, house).filter(({ remedy }) => remedy !== 'handFull' || !member.crushedHand);
  return (
    <>
      {helps.length > 0 && (
        <div>
          <h3 class="label">What would help</h3>
          <ul>
            {helps.map(({ remedy, from, to }) => (
              <Item
                key={remedy}
                title={`${remedies[remedy][0]}:`}
                detail={`${from}-in-6 becomes ${to}-in-6`}
                onOpen={remedies[remedy][1]}
              />
            ))}
          </ul>
        </div>
      )}
      {dropping.isOpen && <DropSheet route={route} climber={climber} excess={excess} />}
    </>
  );
}
